import { keeperOfPlans } from '../../app/plans/keeper';
import type { Session } from '../../app/players/session';
import { TODAY } from '../../games/trip';
import { assignedShrine } from '../../rules/goals/assignment';
import { currentGoal, isPlanned } from '../../rules/goals/goals';
import { enterGame } from '../games/open-game';
import { openShrine } from '../games/open-shrine';
import { gameWorkName, kindOf } from './wording';

export const keeper = keeperOfPlans((work) => gameWorkName(work) !== undefined);

/** Straight into the piece that is due, where a shrine or another game asks it, and otherwise onto a trip. */
export function openToday(session: Session): void {
  // The title may have been showing since yesterday.
  keeper.follow(session);
  const goal = currentGoal(session.player.peek().goals);
  const kind = goal && kindOf(goal);
  if (kind && goal.game) enterGame(kind.game, session, kind.wayIn(session, goal.game.topic));
  else if (goal && isPlanned(goal) && assignedShrine(goal)) openShrine(session);
  else enterGame(TODAY, session);
}
