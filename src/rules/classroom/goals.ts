import type { Answer } from '../learner/answer';
import { isInTables, TIMES_TABLES, type Assignment } from './assignment';

/** One entry of an assignment code by one child. */
export interface Goal extends Assignment {
  code: string;
  startedAt: number;
  /** When the child left it or entered another code. */
  endedAt: number | null;
  celebrated: boolean;
}

export interface GoalProgress {
  /** Answers that count, including any after the goal was reached. */
  answered: number;
  right: number;
  reachedAt: number | null;
}

function counts(goal: Goal, { at, skill, level, fact = '' }: Answer): boolean {
  if (at < goal.startedAt || at > (goal.endedAt ?? Infinity) || !goal.skills.includes(skill)) return false;
  // Some tables have no facts of the assigned level, so any fact of theirs counts.
  return skill === TIMES_TABLES ? isInTables(fact, goal.tables) : level >= (goal.level ?? 1);
}

/** `answers` is the child's record, oldest first. */
export function goalProgress(goal: Goal, answers: readonly Answer[]): GoalProgress {
  const counted = answers.filter((answer) => counts(goal, answer));
  const right = counted.filter(({ outcome }) => outcome === 'right');
  return { answered: counted.length, right: right.length, reachedAt: right[goal.target - 1]?.at ?? null };
}

/** The goal that steers play. */
export function currentGoal(goals: readonly Goal[]): Goal | undefined {
  return goals.filter(({ endedAt }) => endedAt === null).at(-1);
}

export function endGoals(goals: readonly Goal[], now: number): Goal[] {
  return goals.map((goal) => ({ ...goal, endedAt: goal.endedAt ?? now }));
}

export function startGoal(goals: readonly Goal[], code: string, assignment: Assignment, now: number): Goal[] {
  return [...endGoals(goals, now), { ...assignment, code, startedAt: now, endedAt: null, celebrated: false }];
}

/** Each goal once, oldest first, the same in any order. Of two endings the later stands, so no answer is lost. */
export function mergeGoals(a: readonly Goal[], b: readonly Goal[]): Goal[] {
  const merged = new Map<string, Goal>();
  for (const goal of [...a, ...b]) {
    const key = `${goal.startedAt} ${goal.code}`;
    const twin = merged.get(key) ?? goal;
    const endings = [goal.endedAt, twin.endedAt].filter((at) => at !== null);
    const endedAt = endings.length > 0 ? Math.max(...endings) : null;
    merged.set(key, { ...goal, endedAt, celebrated: goal.celebrated || twin.celebrated });
  }
  return [...merged.values()].sort((x, y) => x.startedAt - y.startedAt || (x.code < y.code ? -1 : 1));
}
