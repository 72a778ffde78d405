import { msg } from '@lingui/core/macro';
import type { RoomPlay } from '../../app/shrines/room-play';
import type { Text } from '../../rules/words/text';

const OPENINGS = { child: [], paw: [msg`Follow the paw.`], mimi: [msg`Watch how Mimi does it.`] };

/** What the room asks, and after its run what happened. It is empty while the run plays. */
export function wordsFor({ puzzle, deal: { room }, planner, phase, plan, run }: RoomPlay): Text[] {
  if (phase.value === 'planning') return [...OPENINGS[planner], puzzle.describeRoom(room)];
  if (phase.value === 'running' || !run.value) return [];
  const equations = run.value.solved ? puzzle.equations(room, plan.value) : [];
  return [puzzle.describeRun(room, plan.value, run.value), ...equations];
}
