// What a Sprint asks. A course has an id such as `add-10`, `times-6-7-8` or `subtract-5-untimed`.
import type { Grade } from '../questions/skill';
import { FACTORS } from '../questions/times-facts';

export const OPERATIONS = ['add', 'subtract', 'times', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const LIMITS = [5, 10, 20];

export interface Course {
  operation: Operation;
  /** The tables, smallest first, or else the one limit that is added or subtracted up to. */
  numbers: readonly number[];
  /** One minute, and not twenty facts. */
  timed: boolean;
}

export const hasTables = (operation: Operation) => operation === 'times' || operation === 'divide';

export const idOf = ({ operation, numbers, timed }: Course) =>
  [operation, ...numbers, ...(timed ? [] : ['untimed'])].join('-');

/** `undefined` for an id that this version does not know. */
export function courseOf(id: string): Course | undefined {
  const parts = id.split('-');
  const operation = OPERATIONS.find((known) => known === parts[0]);
  if (!operation) return;
  const named = (hasTables(operation) ? FACTORS : LIMITS).filter((number) => parts.includes(`${number}`));
  const numbers = hasTables(operation) ? named : named.slice(0, 1);
  const course = { operation, numbers, timed: !parts.includes('untimed') };
  return numbers.length > 0 && idOf(course) === id ? course : undefined;
}

export const asksTheSame = (a: Course, b: Course) => idOf({ ...a, timed: b.timed }) === idOf(b);

/** The facts that a grade learns by heart, or the nearest to them. */
export function usualNumbers(operation: Operation, grade: Grade): readonly number[] {
  if (hasTables(operation)) return grade > 3 ? FACTORS : [2, 5, 10];
  return [LIMITS[grade] ?? 20];
}

/** A kindergartner is still finding the keys, and so starts with no clock. */
export function firstCourse(grade: Grade): Course {
  const operation = grade < 3 ? 'add' : 'times';
  return { operation, numbers: usualNumbers(operation, grade), timed: grade > 0 };
}
