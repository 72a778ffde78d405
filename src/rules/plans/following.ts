// How a child goes through their work: the piece that is due becomes their goal.
import { fingerprint } from '../contents';
import { progressOf, type GoalProgress } from '../goals/goal-progress';
import { currentGoal, isPlanned, newGoal, PLANNED, type Goal } from '../goals/goals';
import { runsOn } from '../goals/runs';
import type { Answer } from '../learner/answer';
import type { DayOf } from '../learner/days';
import { withoutMashing } from '../learner/mashing';
import { seedOf } from '../random';
import { assignmentIn, type Piece } from './plan';

/** A piece with a larger goal takes several days. */
export const LONG_WORK = 50;
/** The right answers that are a day's work, in a long piece or where no piece is due. */
export const DAYS_WORK = 20;

export const codeOf = ({ id }: Piece) => PLANNED + id;

/** Every tablet makes the same goal of a piece, so their counts add up. A changed piece makes another under its code. */
export function goalFor(piece: Piece, stamp: number): Goal {
  const assignment = assignmentIn(piece);
  const code = codeOf(piece);
  return newGoal(assignment, { id: `${code}:${seedOf(fingerprint(assignment))}`, code, stamp });
}

/** One child's goals, and how far each has come. */
export class Standing {
  private readonly progress: Map<string, GoalProgress>;

  constructor(
    private readonly goals: readonly Goal[],
    private readonly record: readonly Answer[],
  ) {
    this.progress = progressOf(goals, record);
  }

  rightIn(piece: Piece): number {
    const goal = this.goals.find(({ code }) => code === codeOf(piece));
    return this.progress.get(goal?.id ?? '')?.right ?? 0;
  }

  hasFinished(piece: Piece): boolean {
    return this.rightIn(piece) >= piece.target;
  }

  /** The first unfinished piece whose day has come. */
  dueIn(work: readonly Piece[], day: number): Piece | undefined {
    return work.find((piece) => (piece.from ?? day) <= day && !this.hasFinished(piece));
  }

  /** A code's goal comes first until it is reached, and any goal stays until it has been cheered. */
  get isBusy(): boolean {
    const goal = currentGoal(this.goals);
    if (!goal) return false;
    return this.progress.get(goal.id)?.reached ? !goal.celebrated : !isPlanned(goal);
  }

  /** A piece finished that day, or a day's share of a long one, or of a trip where none is due. No code counts. */
  hasDoneDaysWork(work: readonly Piece[], day: number, dayOf: DayOf): boolean {
    const thatDay = (answers: readonly Answer[]) => answers.filter(({ at }) => dayOf(at) === day);
    const isDaysWork = (piece: Piece) => {
      const goals = this.goals.filter(({ code }) => code === codeOf(piece));
      const runs = goals.flatMap((goal) => Object.keys(runsOn(goal, (on) => on === day)));
      const done = runs.length + thatDay(this.progress.get(goals[0]?.id ?? '')?.answers ?? []).length;
      return this.hasFinished(piece) ? done > 0 : piece.target > LONG_WORK && done >= DAYS_WORK;
    };
    if (work.some(isDaysWork)) return true;
    if (this.dueIn(work, day)) return false;
    const onTrips = withoutMashing(thatDay(this.record)).filter(
      ({ mode, outcome, goal }) =>
        mode === 'trip' && outcome === 'right' && (!goal || goal.startsWith(PLANNED)),
    );
    return onTrips.length >= DAYS_WORK;
  }
}
