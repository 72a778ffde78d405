import type { Session } from '../../app/players/session';
import { SHRINES } from '../../games/shrines';
import { openGame } from './open-game';

/** Straight into a room: of the shrine whose door is in `regionId`, or else of the child's goal. */
export function openShrine(session: Session, regionId?: string): void {
  const screens = import('../shrines/screens').then(({ wayIn }) => wayIn(session, regionId));
  openGame(SHRINES, session, screens);
}
