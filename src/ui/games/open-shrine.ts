import type { Session } from '../../app/players/session';
import { SHRINES } from '../../games/shrines';
import { enterGame, openGame } from './open-game';

/** Straight into a room: of the shrine whose door is in `regionId`, or else of the child's goal, which no lock stops. */
export function openShrine(session: Session, regionId?: string): void {
  const screens = import('../shrines/screens').then(({ wayIn }) => wayIn(session, regionId));
  (regionId ? openGame : enterGame)(SHRINES, session, screens);
}
