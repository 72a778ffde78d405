import { compareContents, highestCounts, mergeById } from '../contents';
import type { Marking } from '../learner/answer';
import type { Edit } from '../players/card';
import { topicOf } from '../shrines/topic';
import { later, stamp, type Stamped } from '../stamps';
import { assignedShrine, isInTables, TIMES_TABLES, type Assignment } from './assignment';

/** An assignment code that one child has entered, or a piece of a plan that they have come to. */
export interface Goal extends Assignment {
  /** Answers name their goal by this. */
  id: string;
  code: string;
  /** Where it begins among the stamps of the child's answers. */
  stamp: number;
  /** When the code was typed, each time. */
  enteredAt: number[];
  /** False once the child has left it or entered another code. */
  open: Stamped<boolean>;
  celebrated: boolean;
  /**
   * Right answers by writer, as a class file tells them to a tablet that does not have the answers.
   * Work that is counted in whole runs has a 1 for each, under `runName`.
   */
  rightBy: Record<string, number>;
  /** Answers stored before they named their goal count if they fit, from `stamp` up to this. */
  unnamedUntil: number;
}

/** A plan's goal has this and its piece's id in the place of a code. */
export const PLANNED = 'plan:';
export const isPlanned = ({ code }: Pick<Goal, 'code'>) => code.startsWith(PLANNED);

/** Whether a question is the assigned work. */
export function fitsGoal(goal: Assignment, { skill, level, fact = '' }: Marking): boolean {
  const [shrine, room] = [assignedShrine(goal), topicOf(skill)];
  if (shrine) return room?.id === shrine.id && room.from >= shrine.from;
  if (!goal.skills.includes(skill)) return false;
  // Some tables have no facts of the assigned level, so any fact of theirs counts.
  return skill === TIMES_TABLES ? isInTables(fact, goal.tables) : level >= (goal.level ?? 1);
}

export const lastEnteredAt = ({ enteredAt }: Goal) => Math.max(0, ...enteredAt);

/** The goal that steers play. Entering a code closes the others, so two are open only if tablets opened them apart. */
export function currentGoal(goals: readonly Goal[]): Goal | undefined {
  return goals.filter(({ open }) => open.value).at(-1);
}

/** The current goal, unless it is a shrine's or a game's, which steers no question. */
export function questionsGoal(goals: readonly Goal[]): Goal | undefined {
  const goal = currentGoal(goals);
  return goal && !assignedShrine(goal) && !goal.game ? goal : undefined;
}

const withOpen = (goal: Goal, open: boolean): Goal => ({ ...goal, open: stamp(goal.open, open, 'child') });

const closed = (goals: readonly Goal[]) =>
  goals.filter(({ open }) => open.value).map((goal) => withOpen(goal, false));

export const leaveGoals: Edit = ({ goals }) => ({ goals: closed(goals) });

export function newGoal(assignment: Assignment, start: Pick<Goal, 'id' | 'code' | 'stamp'>): Goal {
  const open = stamp(undefined, true, 'child');
  return { ...assignment, ...start, enteredAt: [], open, celebrated: false, rightBy: {}, unnamedUntil: 0 };
}

/** Makes `goal` the current one, whether it is new or the child has had it before. */
export const enterGoal =
  (goal: Goal, now: number): Edit =>
  ({ goals }) => {
    const entered = withOpen(goals.find(({ id }) => id === goal.id) ?? goal, true);
    return { goals: [...closed(goals.filter(({ id }) => id !== goal.id)), { ...entered, enteredAt: [now] }] };
  };

export const celebrateGoal: Edit = ({ goals }) => {
  const goal = currentGoal(goals);
  return { goals: goal ? [{ ...goal, celebrated: true }] : [] };
};

function mergeGoal(a: Goal, b: Goal): Goal {
  const merged = {
    enteredAt: [...new Set([...a.enteredAt, ...b.enteredAt])].sort((x, y) => x - y),
    open: later(a.open, b.open),
    celebrated: a.celebrated || b.celebrated,
    rightBy: highestCounts([a.rightBy, b.rightBy]),
    unnamedUntil: Math.max(a.unnamedUntil, b.unnamedUntil),
  };
  return { ...(compareContents({ ...a, ...merged }, { ...b, ...merged }) > 0 ? a : b), ...merged };
}

/** Each goal once, the same in any order. The one that was entered last is last. */
export function mergeGoals(goals: readonly Goal[]): Goal[] {
  return mergeById(goals, mergeGoal).sort((a, b) => lastEnteredAt(a) - lastEnteredAt(b));
}
