import { SKILLS } from '../../content/skills';
import type { Assignment } from '../../rules/goals/assignment';
import { goalToResume, progressOf, type GoalProgress } from '../../rules/goals/goal-progress';
import {
  celebrateGoal,
  currentGoal,
  enterGoal,
  leaveGoals,
  newGoal,
  type Goal,
} from '../../rules/goals/goals';
import type { Skill } from '../../rules/questions/skill';
import { newId } from '../../storage/ids';
import { now } from '../days/clock';
import type { Session } from '../players/session';

export type GoalAtWork = Goal & GoalProgress;

/** The child's goal and how far they are. A component that calls this follows every answer. */
export function goalOf({ player, learner, record }: Session): GoalAtWork | undefined {
  const { goals } = player.value;
  const goal = currentGoal(goals);
  if (!goal) return undefined;
  // The record is no signal, but the learner changes with it.
  const progress = progressOf(goals, record.answers.slice(0, learner.value.answered)).get(goal.id);
  return progress && { ...goal, ...progress };
}

export function goalSkills({ player }: Session): Skill[] {
  const goal = currentGoal(player.value.goals);
  return SKILLS.filter(({ id }) => goal?.skills.includes(id));
}

/** The same code typed again goes on with an unfinished goal. */
export function startGoal(session: Session, code: string, assignment: Assignment): void {
  putAwayOldGoal(session);
  const goal =
    goalToResume(code, session.player.peek().goals, session.record.answers) ??
    newGoal(assignment, { id: newId(), code, stamp: session.nextStamp() });
  void session.edit(enterGoal(goal, Math.max(0, now())));
}

export function awaitsCheer(goal: GoalAtWork | undefined): boolean {
  return goal !== undefined && goal.reached && !goal.celebrated;
}

export const finishCheer = (session: Session) => void session.edit(celebrateGoal);

export const leaveGoal = (session: Session) => void session.edit(leaveGoals);

/** A reached goal steers the rest of that day's lesson, and no more. */
export function putAwayOldGoal(session: Session): void {
  const goal = goalOf(session);
  if (!goal?.reached) return;
  const { dayOf } = session.learner.peek();
  const times = [...goal.enteredAt, ...goal.answers.slice(0, goal.target).map(({ at }) => at)];
  if (!times.some((at) => dayOf(at) === dayOf(now()))) leaveGoal(session);
}
