import type { Session } from '../../app/players/session';
import { SHRINES } from '../../games/shrines';
import { currentGoal, isPlanned } from '../../rules/goals/goals';
import { enterGame, openGame } from './open-game';

/** Straight into a room: of the shrine whose door is in `regionId`, or else of the child's goal. Only a plan's goal passes a lock. */
export function openShrine(session: Session, regionId?: string): void {
  const screens = import('../shrines/screens').then(({ wayIn }) => wayIn(session, regionId));
  const goal = currentGoal(session.player.peek().goals);
  (!regionId && goal && isPlanned(goal) ? enterGame : openGame)(SHRINES, session, screens);
}
