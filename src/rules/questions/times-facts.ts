import type { Level } from './question';

const FIRST_TABLES = [2, 5, 10];

export const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Every fact has one level: the 2s, 5s and 10s up to ten, then other facts with an easy factor, then the rest. */
export function factLevel(a: number, b: number): Level {
  if (Math.max(a, b) <= 10 && [a, b].some((factor) => FIRST_TABLES.includes(factor))) return 1;
  return [a, b].some((factor) => factor <= 5 || factor === 10) ? 2 : 3;
}
