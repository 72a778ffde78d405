import type { Piece, Run } from '../../rules/shrines/puzzle';
import type { Box } from './measured';

/** What a shrine's `Room` is given. It fills its box, and is drawn anew for each room. */
export interface RoomProps<Room = unknown, Plan = unknown, Event = unknown> {
  /** In pixels, for choosing a layout. */
  box: Box;
  room: Room;
  plan: Plan;
  /** A drag gives several pieces, which are undone together. It is `null` while nothing may be pressed. */
  onPress: ((...pieces: Piece[]) => void) | null;
  /** From Go on. Its last event stays on screen, so that the child can study it. */
  run: Run<Event> | null;
  onPlayed: () => void;
}
