import { SKILLS } from '../../content/skills';
import {
  currentGoal,
  endGoals,
  goalProgress,
  type Goal,
  type GoalProgress,
} from '../../rules/classroom/goals';
import type { Skill } from '../../rules/questions/skill';
import type { Session } from '../session';

export type GoalAtWork = Goal & GoalProgress;

/** The child's goal and how far they are. A component that calls this follows every answer. */
export function goalOf({ player, learner, record }: Session): GoalAtWork | undefined {
  const goal = currentGoal(player.value.goals);
  // The record is no signal, but the learner changes with it.
  return goal && { ...goal, ...goalProgress(goal, record.answers.slice(0, learner.value.answered)) };
}

export function goalSkills({ player }: Session): Skill[] {
  const goal = currentGoal(player.value.goals);
  return SKILLS.filter(({ id }) => goal?.skills.includes(id));
}

export function awaitsCheer(goal: GoalAtWork | undefined): boolean {
  return goal !== undefined && goal.reachedAt !== null && !goal.celebrated;
}

export function noteCheer(session: Session): void {
  const { goals } = session.player.peek();
  const cheered = currentGoal(goals);
  session.changePlayer({
    goals: goals.map((goal) => (goal === cheered ? { ...goal, celebrated: true } : goal)),
  });
}

export function leaveGoal(session: Session): void {
  session.changePlayer({ goals: endGoals(session.player.peek().goals, Date.now()) });
}

/** A reached goal steers the rest of that day's lesson, and no more. */
export function putAwayOldGoal(session: Session): void {
  const reachedAt = goalOf(session)?.reachedAt;
  const { dayOf } = session.learner.peek();
  if (reachedAt && dayOf(reachedAt) < dayOf(Date.now())) leaveGoal(session);
}
