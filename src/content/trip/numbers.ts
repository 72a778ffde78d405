// The numbers that an errand may show at each grade.
import { greatestCommonFactor } from '../../rules/questions/whole-numbers';
import type { YardSketch } from '../../rules/trip/errand';
import { math } from '../../rules/words/math';
import type { Formula } from '../../rules/words/text';
import { nth } from './guide';

/** Hundredths are written as a decimal, and other parts as a mixed number in lowest terms. */
export function amount(count: number, parts = 1): Formula {
  const [wholes, top] = [Math.floor(count / parts), count % parts];
  if (parts === 100 || top === 0) return math`${count / parts}`;
  const common = greatestCommonFactor(top, parts);
  return math`${`${wholes || ''} ${top / common}/${parts / common}`}`;
}

/** A count goes up by `step` parts, and its first number is from `least` to `most` steps. */
type Count = readonly [step: number, least: number, most: number, parts?: number];

// prettier-ignore
const COUNTS: readonly (readonly Count[])[] = [
  [[1, 1, 1], [1, 1, 3], [1, 2, 10]],
  [[1, 5, 15], [1, 16, 105], [10, 1, 2]],
  [[2, 1, 30], [5, 1, 30], [10, 5, 80], [1, 190, 980]],
  [[3, 1, 3], [4, 1, 3], [6, 1, 3], [7, 1, 3], [8, 1, 3], [9, 1, 3], [1, 1, 2, 2]],
  [[25, 1, 28], [12, 1, 3], [1, 1, 4, 4], [10, 1, 25, 100], [1, 1, 3, 3]],
  [[25, 1, 9, 100], [5, 1, 30, 100], [1, 1, 3, 8], [20, 1, 9, 100], [1, 1, 3, 6]],
  [[1, -8, -3], [5, -8, -3], [15, 1, 5, 100], [2, -8, -3], [1, 1, 2, 12]],
  [[50, -8, -3, 100], [3, -8, -3], [25, -8, -3, 100], [7, -8, -3], [20, -8, -3, 100]],
];

/** Ten numbers that count up evenly, for this yard and grade. */
export function countIn({ random, grade, leg, seed }: YardSketch): Formula[] {
  const [step, least, most, parts] = nth(nth(COUNTS, grade), leg && seed + leg);
  const first = random.int(least, most);
  return Array.from({ length: 10 }, (_, place) => amount((first + place) * step, parts));
}
