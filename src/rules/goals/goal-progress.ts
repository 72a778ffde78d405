// The one count of a goal, for the child's screen and the teacher's report alike.
import { entry } from '../collections';
import { groupBy } from '../collections';
import { compareText, highestCounts } from '../contents';
import type { Answer } from '../learner/answer';
import { withoutMashing } from '../learner/mashing';
import { currentGoal, fitsGoal, isPlanned, type Goal } from './goals';

export interface GoalProgress {
  /** Including any after the goal was reached. */
  right: number;
  reached: boolean;
  /** The right answers that this device has, in order. */
  answers: Answer[];
}

/** By goal id, the right answers that a report counts too. */
function rightAnswers(goals: readonly Goal[], record: readonly Answer[]): Map<string, Answer[]> {
  const older = goals.filter(({ unnamedUntil }) => unnamedUntil > 0);
  const unnamedGoal = (answer: Answer) =>
    older.find(
      (goal) => answer.stamp >= goal.stamp && answer.stamp <= goal.unnamedUntil && fitsGoal(goal, answer),
    );

  const byGoal = new Map<string, Answer[]>();
  for (const answer of goals.length > 0 ? withoutMashing(record) : []) {
    const id = answer.outcome === 'right' && (answer.goal ?? unnamedGoal(answer)?.id);
    if (id) entry(byGoal, id, () => []).push(answer);
  }
  return byGoal;
}

function rightByWriter(goal: Goal, answers: readonly Answer[] = []): Record<string, number> {
  const counted = [...groupBy(answers, ({ writer }) => writer)].map(([writer, own]) => [writer, own.length]);
  return highestCounts([goal.rightBy, Object.fromEntries(counted) as Record<string, number>]);
}

/** The goals with their counts written in, for a file that leaves the answers out. */
export function withCounts(goals: readonly Goal[], record: readonly Answer[]): Goal[] {
  const byGoal = rightAnswers(goals, record);
  return goals.map((goal) => ({ ...goal, rightBy: rightByWriter(goal, byGoal.get(goal.id)) }));
}

/**
 * By goal id. A code that was typed on several tablets is one goal, and adds up. Typed after it was reached, it is
 * a new one, also where that tablet could not know. A plan's piece keeps its count when the teacher changes it.
 */
export function progressOf(goals: readonly Goal[], record: readonly Answer[]): Map<string, GoalProgress> {
  const byGoal = rightAnswers(goals, record);
  const latest = new Map<string, Omit<GoalProgress, 'reached'>>();
  const counts = new Map<Goal, Omit<GoalProgress, 'reached'>>();
  for (const goal of [...goals].sort((a, b) => a.stamp - b.stamp || compareText(a.id, b.id))) {
    const before = latest.get(goal.code);
    const rightThen = before
      ? before.right - before.answers.filter(({ stamp }) => stamp > goal.stamp).length
      : 0;
    const goesOn = before && (isPlanned(goal) || rightThen < goal.target);
    const shared = goesOn ? before : { right: 0, answers: [] };

    const answers = byGoal.get(goal.id) ?? [];
    shared.right += Object.values(rightByWriter(goal, answers)).reduce((sum, count) => sum + count, 0);
    shared.answers = [...shared.answers, ...answers].sort((a, b) => a.stamp - b.stamp);
    latest.set(goal.code, shared);
    counts.set(goal, shared);
  }
  return new Map(
    [...counts].map(([{ id, target }, count]) => [id, { ...count, reached: count.right >= target }]),
  );
}

/** The goal that typing `code` goes on with: the current one, or else one that is unfinished. */
export function goalToResume(
  code: string,
  goals: readonly Goal[],
  record: readonly Answer[],
): Goal | undefined {
  const current = currentGoal(goals);
  if (current?.code === code) return current;
  const progress = progressOf(goals, record);
  return goals.filter((goal) => goal.code === code && !progress.get(goal.id)?.reached).at(-1);
}
