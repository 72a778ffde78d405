import { isPlanned } from '../goals/goals';
import type { Player } from '../players/player';
import type { GoalReport } from './goal-report';

/** How one child did on one of the class's assignments. */
export interface ChildAssignment extends Pick<GoalReport, 'goal' | 'day'> {
  result: 'reached' | 'not-yet' | 'not-entered';
  /** Right answers toward the goal, so never more than its target. */
  right: number;
}

/** Read from the class's report, and in its order, so that the two always agree. */
export function childAssignments(goals: readonly GoalReport[], { id }: Player): ChildAssignment[] {
  const isChild = (player: Player) => player.id === id;
  const own = goals.filter(
    ({ goal, reached, notYet, notEntered }) =>
      !isPlanned(goal) || [...reached, ...notYet.map(({ player }) => player), ...notEntered].some(isChild),
  );
  return own.map(({ goal, day, reached, notYet }) => {
    if (reached.some(isChild)) return { goal, day, result: 'reached', right: goal.target };
    const tried = notYet.find(({ player }) => player.id === id);
    return { goal, day, result: tried ? 'not-yet' : 'not-entered', right: tried?.right ?? 0 };
  });
}
