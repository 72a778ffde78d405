import { entry } from '../collections';
import type { Answer } from '../learner/answer';
import { hasTables, idOf, type Course } from '../sprint/course';
import { nameOf } from '../sprint/facts';
import { countRight } from '../sprint/laps';
import { sprintIn } from '../sprint/record';
import { stateOf, strengthsFrom } from '../sprint/strengths';

export interface SprintWeek {
  runs: number;
  right: number;
  asked: number;
}

/** One kind of Sprint over the weeks. Its course names no tables, because a child's change from week to week. */
export interface SprintRow {
  id: string;
  course: Course;
  /** By Monday. */
  weeks: Map<number, SprintWeek>;
}

/** Facts right a minute. With no clock, speed is not measured, and it is the percent right. */
export const figureOf = ({ timed }: Course, { runs, right, asked }: SprintWeek) =>
  Math.round(timed ? right / runs : (100 * right) / asked);

/** `mondayOf` is `null` outside the period. Only finished runs make a week's figure. */
export function sprintReport(record: readonly Answer[], mondayOf: (at: number) => number | null) {
  const rows = new Map<string, SprintRow>();
  const products = new Set<string>();
  for (const answer of record) {
    const sprint = sprintIn(answer);
    const monday = sprint ? mondayOf(answer.at) : null;
    if (!sprint || monday === null) continue;
    const { course: run, laps } = sprint;
    if (run.operation === 'times') for (const lap of laps) products.add(nameOf(lap));
    if (answer.outcome !== 'right') continue;

    const course = hasTables(run.operation) ? { ...run, numbers: [] } : run;
    const id = idOf(course);
    const { weeks } = entry(rows, id, () => ({ id, course, weeks: new Map<number, SprintWeek>() }));
    const week = entry(weeks, monday, () => ({ runs: 0, right: 0, asked: 0 }));
    week.runs++;
    week.right += countRight(laps);
    week.asked += laps.length;
  }
  const strengths = products.size > 0 ? [...strengthsFrom(record)] : [];
  return {
    rows: [...rows.values()],
    /** The times-table facts that a Sprint asked, as the child's own heat map shows them. */
    facts: strengths
      .filter(([name]) => products.has(name))
      .map(([name, strength]) => [name, stateOf(strength)] as const),
  };
}
