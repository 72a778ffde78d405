// What a stall sells at each grade, and what its customers ask for.
import { range, sum } from '../../../../rules/questions/whole-numbers';
import type { YardSketch } from '../../../../rules/trip/errand';
import { math } from '../../../../rules/words/math';
import type { Formula } from '../../../../rules/words/text';
import { inTurn, nth } from '../../guide';
import { amount } from '../../numbers';

export const GOODS = ['bun', 'ice-pop', 'honey'].map((name) => `errand-market/${name}`);
export const [COIN, PIE, JUICE] = ['errand-market/coin', 'errand-market/pie', 'errand-market/juice'];
/** It eats, and so stands for a pack that is less than nothing. */
export const SNAIL = 'shared/snail';
export const SLICE = 'errand-market/slice';
/** A taller stack falls over. */
export const MOST_HELD = 6;

/** The three crates hold so many parts. `change` is what a customer pays with, who then wants coins back. */
type Stock = readonly [packs: readonly number[], parts?: number, change?: number];

// prettier-ignore
const STOCKS: readonly (readonly Stock[])[] = [
  [[[1, 2, 3]], [[1, 2, 4]], [[1, 3, 4]]],
  [[[1, 2, 5]], [[1, 3, 10]], [[1, 2, 5], 1, 10]],
  [[[1, 5, 10]], [[1, 10, 100]], [[5, 10, 25], 1, 100]],
  [[[3, 4, 10]], [[2, 6, 9]], [[1, 10, 25], 1, 100], [[4, 7, 8]]],
  [[[6, 8, 25]], [[1, 2, 4], 4], [[10, 50, 100], 100], [[5, 25, 50], 1, 200]],
  [[[1, 2, 4], 8], [[10, 25, 50], 100], [[1, 2, 3], 6], [[5, 25, 100], 100, 500]],
  [[[2, 3, 4], 12], [[15, 40, 125], 100], [[1, 3, 6], 8], [[10, 25, 200], 100, 1000]],
  [[[-3, 5, 8]], [[3, 4, 6], 12], [[-25, 50, 150], 100], [[-4, -1, 7]]],
];

export interface Stall {
  packs: readonly number[];
  parts: number;
  sprite: string;
  /** `bill` is what change is asked for, such as 10 − 7. */
  orders: { total: number; bill?: Formula }[];
}

/** The picture of so many parts. */
export const pictureOf = ({ sprite, parts }: Stall, count: number) =>
  count < 0 ? SNAIL : sprite === PIE && count < parts ? SLICE : sprite;

/** The fewest packs that add up to `total`, if `room` for more is enough. */
export function packsFor(packs: readonly number[], total: number, room: number): number[] | undefined {
  const ways = new Map<number, number[]>([[0, []]]);
  // A Map visits what is added while it is iterated, which makes it the search's queue.
  for (const [made, way] of ways)
    for (const pack of packs)
      if (way.length < room && !ways.has(made + pack)) ways.set(made + pack, [...way, pack]);
  return ways.get(total);
}

export function stallFor(yard: YardSketch): Stall {
  const { random, grade, leg, seed } = yard;
  const [packs, parts = 1, change] =
    leg === 0 ? nth(nth(STOCKS, grade), 0) : inTurn(nth(STOCKS, grade), yard);
  const totals = new Set<number>();
  while (totals.size < 2) {
    const size = leg === 0 ? 2 : random.int(2, 3);
    const total = sum(range(1, size).map(() => random.pick(packs)));
    if (total > 0 && total < (change ?? (grade === 0 ? 11 : Infinity)) && !packs.includes(total))
      totals.add(total);
  }
  return {
    packs,
    parts,
    sprite: change ? COIN : parts === 100 ? JUICE : parts > 1 ? PIE : nth(GOODS, seed + Math.floor(leg / 2)),
    orders: [...totals].map((total) => ({
      total,
      bill: change ? math`${amount(change, parts)} − ${amount(change - total, parts)}` : undefined,
    })),
  };
}
