import type { Gears } from './room';

export interface Recipe {
  /** The size of the biggest bundle, before gears scale it. */
  biggest: number;
  /** No lift starts, and no door stands, farther from floor 0. */
  far: number;
  hooks?: number;
  rack?: number;
  cuts?: number;
  /** The share of rooms with one more cut. A lift has space for four sandbags, so one cut is too easy to guess. */
  extraCut?: number;
  worn?: number;
  gears?: Gears[];
  /** Mimi's, and the friend's. */
  crates?: [number, number][];
}

const tie = (hooks: number, biggest: number, far: number): Recipe => ({
  hooks,
  rack: hooks === 1 ? 10 : 8,
  biggest,
  far,
});
const cut = (cuts: number, biggest: number, far: number): Recipe => ({ cuts, worn: 8, biggest, far });

/** A lift has four columns. Each takes one hook, or a worn bundle above and another below. */
const swap = (cuts: number, hooks: number, biggest: number, far: number): Recipe => ({
  ...cut(cuts, biggest, far),
  worn: 8 - 2 * hooks,
  hooks,
  rack: 6,
});

/** `2:3 1:4`. */
const pairs = (list: string) => list.split(' ').map((pair) => pair.split(':').map(Number) as Gears);
const geared = (list: string, ...sizes: Parameters<typeof tie>) => ({ ...tie(...sizes), gears: pairs(list) });
const crated = (list: string, ...sizes: Parameters<typeof tie>) => ({
  ...tie(...sizes),
  crates: pairs(list),
});

// prettier-ignore
const RECIPES: Recipe[] = [
  tie(1, 8, 7), tie(1, 9, 9), tie(1, 12, 10), tie(1, 16, 15), tie(1, 24, 20),
  tie(2, 8, 8), tie(2, 12, 10), tie(2, 16, 15), tie(3, 10, 10), tie(3, 15, 15),
  { ...cut(1, 8, 9), extraCut: 0.5 }, { ...cut(1, 10, 10), extraCut: 0.7 },
  cut(2, 10, 12), cut(2, 12, 14), cut(2, 16, 18),
  swap(1, 1, 8, 10), swap(1, 1, 12, 12), swap(1, 1, 16, 18), swap(1, 2, 12, 15), swap(2, 1, 14, 20),
  geared('1:2 1:3', 1, 7, 14), geared('2:1 3:1 1:4', 1, 8, 16), geared('2:3 3:2 2:5', 1, 7, 18),
  geared('3:4 4:3 5:2 3:5', 1, 8, 24), geared('2:3 3:2 2:5 4:3', 2, 8, 24),
  geared('1:-2 1:-3', 1, 7, 14), geared('2:-1 3:-1 1:-4', 1, 8, 16), geared('2:-3 3:-2 2:-5', 1, 8, 20),
  geared('2:-3 3:-2 1:-3', 2, 8, 24), geared('3:-4 4:-3 5:-2 3:-5', 2, 9, 30),
  crated('2:0 3:0', 1, 7, 14), crated('3:0 4:0', 1, 8, 20), crated('4:0 5:0 6:0', 1, 9, 30),
  crated('2:0 3:0 4:0', 2, 9, 24), crated('4:0 5:0 6:0', 2, 12, 36),
  crated('3:1 4:2', 1, 7, 12), crated('4:1 5:2 5:3', 1, 8, 18), crated('1:3 2:5 1:4 6:2', 1, 9, 24),
  crated('4:2 5:2 1:3 1:4', 2, 9, 24), crated('6:2 2:5 6:1 3:6 1:5', 2, 12, 30),
];

export function recipeOf(level: number): Recipe {
  const recipe = RECIPES[level - 1];
  if (!recipe) throw new RangeError(`Balloon Lifts has no level ${level}.`);
  return recipe;
}

/** The level's idea with small numbers and hardly a spare piece. */
export function lessonOf(level: number): Recipe {
  const { hooks = 0, cuts = 0, ...recipe } = recipeOf(level);
  return { ...recipe, hooks, rack: 2 * hooks, cuts, extraCut: 0, worn: 2 * cuts, biggest: 6 };
}
