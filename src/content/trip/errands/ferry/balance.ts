// The ferry is a pair of scales, and sails only when it is level.
import type { Grade } from '../../../../rules/questions/skill';
import { range, sum } from '../../../../rules/questions/whole-numbers';
import type { Random } from '../../../../rules/random';
import { firstThatWorks } from '../../search';

const SEATS = 2;

/** Friends, by their places in the list of weights: in the left basket, and in the right. */
export type Baskets = readonly [left: readonly number[], right: readonly number[]];
export const EMPTY: Baskets = [[], []];

export const loadOf = (weights: readonly number[], friends: readonly number[]) =>
  sum(friends.map((nth) => weights[nth] ?? 0));

/** Above 0 where the right is the heavier. */
export const tiltOf = (weights: readonly number[], [left, right]: Baskets) =>
  Math.sign(loadOf(weights, right) - loadOf(weights, left));

export const isReady = (weights: readonly number[], baskets: Baskets) =>
  baskets[0].length > 0 && tiltOf(weights, baskets) === 0;

/** A friend gets in on the side that helps: the lighter, or with a balloon the heavier. `undefined` where that is full. */
export function board(weights: readonly number[], baskets: Baskets, friend: number): Baskets | undefined {
  const [left, right] = baskets;
  const next: Baskets =
    tiltOf(weights, baskets) * (weights[friend] ?? 0) < 0
      ? [left, [...right, friend]]
      : [[...left, friend], right];
  return next.every(({ length }) => length <= SEATS) ? next : undefined;
}

/** Each order of boarding that ends with the ferry level, the shortest first. */
export function loadsFrom(weights: readonly number[], waiting: readonly number[], from = EMPTY): number[][] {
  const tries = [{ baskets: from, order: [] as number[] }];
  for (const { baskets, order } of tries)
    for (const friend of isReady(weights, baskets) ? [] : waiting) {
      const next = !order.includes(friend) && board(weights, baskets, friend);
      if (next) tries.push({ baskets: next, order: [...order, friend] });
    }
  return tries.filter(({ baskets }) => isReady(weights, baskets)).map(({ order }) => order);
}

/** Whichever level load goes first, nobody is left with no way over. */
function allGetOver(weights: readonly number[], waiting: readonly number[]): boolean {
  const loads = loadsFrom(weights, waiting);
  const leavesAWay = (load: number[]) =>
    allGetOver(
      weights,
      waiting.filter((nth) => !load.includes(nth)),
    );
  return waiting.length === 0 || (loads.length > 0 && loads.every(leavesAWay));
}

/** Two loads, in whole units: twins, or one friend who weighs as much as two others. */
export function weighFriends(grade: Grade, leg: number, random: Random): number[] {
  const most = [5, 9, 18, 18, 12, 12, 16, 12][grade] ?? 0;
  const threes = Math.min(2, Math.floor((leg + 2 * grade) / 3));
  return firstThatWorks(() => {
    const weights = random.shuffle(
      [0, 1].flatMap((nth) => {
        const whole = random.int(nth < threes ? 2 : 1, most);
        if (nth >= threes) return [whole, whole];
        const part = grade === 7 && nth === 0 ? -random.int(1, 6) : random.int(1, whole - 1);
        return [whole, part, whole - part];
      }),
    );
    return new Set(weights).size > 1 && allGetOver(weights, range(0, weights.length - 1))
      ? weights
      : undefined;
  });
}
