import type { Length } from './room';

/** One way to start a room: a plank, and the chisels that the solution uses, in order. */
export type Start = readonly [plank: Length, ...chisels: number[]];

export interface Recipe {
  starts: readonly Start[];
  gaps: number;
  /** The most blocks that the solution loads, which keeps the taps few. */
  most: number;
  /**
   * How the gaps are marked, if not in lowest terms: in the parts that were cut, in finer parts than those, with a
   * mixed number among them, or as decimals.
   */
  marks?: 'as cut' | 'finer' | 'mixed' | 'decimals';
}

const from = (plank: Length, ...ways: (number | number[])[]): Start[] =>
  ways.map((way) => [plank, ...[way].flat()]);
const ofOne = (...ways: (number | number[])[]) => from([1, 1], ...ways);
/** Planks that are cut into wholes first. */
const inWholes = (planks: number[], parts: number[]) =>
  planks.flatMap((plank) => from([plank, 1], ...parts.map((part) => [plank, part])));

const TWO_EASY = ofOne([2, 2], [2, 3], [3, 2], [2, 4], [4, 2]);
const TWO = ofOne([2, 3], [3, 2], [2, 4], [4, 2], [2, 5], [5, 2]);
const TWELFTHS = ofOne([3, 4], [4, 3], [2, 6], [6, 2]);
const IN_HALVES = [...from([2, 1], [4, 2], [4, 3], [6, 2]), ...from([3, 1], [6, 2], [6, 3], [6, 4])];
const HUNDREDTHS = ofOne([10, 10]);
const OTHER_HUNDREDTHS = ofOne([10, 2], [10, 5], [5, 10], [2, 10], [5, 4], [4, 5]);
const LONG = [
  ...from([2, 1], 5, 6, 8),
  ...from([3, 1], 4, 5, 8),
  ...from([4, 1], 5, 6),
  ...from([5, 1], 4, 6),
];
const SHORT = [...from([1, 2], 4, 5, 6), ...from([3, 4], 6), ...from([2, 3], 4, 8), ...from([4, 5], 4, 8)];
const SHORT_TWICE = [
  ...from([1, 2], [2, 3], [3, 2]),
  ...from([3, 4], [3, 2], [3, 3], [3, 4]),
  ...from([2, 3], [2, 3], [2, 4], [4, 2]),
];
const LONG_TWICE = [
  ...from([2, 1], [3, 2], [3, 4], [5, 2]),
  ...from([3, 1], [2, 4], [4, 2], [4, 3]),
  ...from([3, 2], [3, 2], [3, 4], [2, 3]),
];
const THREE_EASY = ofOne([2, 2, 2], [2, 2, 3], [2, 3, 2], [3, 2, 2]);
const THREE = ofOne([2, 3, 4], [2, 4, 3], [3, 2, 3], [2, 2, 5], [3, 2, 4], [2, 3, 3], [4, 2, 3]);
const THREE_LONG = [
  ...from([2, 1], [2, 3, 4], [3, 2, 4], [2, 4, 5]),
  ...from([3, 1], [3, 4, 5], [2, 3, 4], [4, 3, 2]),
];

/** Five levels to a block, and a block to each idea. */
export const RECIPES: readonly Recipe[] = [
  { starts: ofOne(3, 4, 6, 8), gaps: 1, most: 7, marks: 'as cut' },
  { starts: ofOne(4, 5, 6, 8), gaps: 1, most: 7, marks: 'as cut' },
  { starts: ofOne(3, 4, 5, 6), gaps: 2, most: 6, marks: 'as cut' },
  { starts: ofOne(5, 6, 8), gaps: 2, most: 8, marks: 'as cut' },
  { starts: ofOne(6, 6, 6, 8), gaps: 3, most: 8, marks: 'as cut' },

  { starts: ofOne(4, 6, 8, 10), gaps: 1, most: 8 },
  { starts: ofOne(3, 4, 5, 6), gaps: 1, most: 5, marks: 'finer' },
  { starts: ofOne(4, 6, 8), gaps: 2, most: 7 },
  { starts: ofOne(4, 5, 6), gaps: 2, most: 6, marks: 'finer' },
  { starts: ofOne(6, 8, 10), gaps: 3, most: 10 },

  { starts: [...TWO, ...ofOne([2, 2])], gaps: 1, most: 4 },
  { starts: TWELFTHS, gaps: 1, most: 5 },
  { starts: TWO_EASY, gaps: 2, most: 4 },
  { starts: TWO, gaps: 2, most: 6 },
  { starts: TWELFTHS, gaps: 2, most: 6 },

  { starts: TWO, gaps: 3, most: 5 },
  { starts: TWO, gaps: 3, most: 7 },
  { starts: [...TWO, ...TWELFTHS], gaps: 3, most: 6 },
  { starts: TWELFTHS, gaps: 3, most: 7 },
  { starts: [...TWELFTHS, ...ofOne([4, 4], [3, 5], [3, 6], [4, 5])], gaps: 3, most: 8 },

  { starts: inWholes([2, 3, 4], [3, 4, 5]), gaps: 1, most: 6, marks: 'mixed' },
  { starts: inWholes([2, 3, 4], [3, 4, 5, 6]), gaps: 2, most: 7, marks: 'mixed' },
  { starts: inWholes([3, 4, 5], [6, 8]), gaps: 2, most: 9, marks: 'mixed' },
  { starts: IN_HALVES, gaps: 2, most: 8, marks: 'mixed' },
  { starts: [...IN_HALVES, ...inWholes([4, 5], [6, 8])], gaps: 3, most: 9, marks: 'mixed' },

  { starts: HUNDREDTHS, gaps: 1, most: 9, marks: 'decimals' },
  { starts: HUNDREDTHS, gaps: 2, most: 10, marks: 'decimals' },
  { starts: ofOne([10, 2], [10, 5]), gaps: 2, most: 8, marks: 'decimals' },
  { starts: OTHER_HUNDREDTHS, gaps: 2, most: 8, marks: 'decimals' },
  { starts: OTHER_HUNDREDTHS, gaps: 3, most: 10, marks: 'decimals' },

  { starts: LONG, gaps: 2, most: 4 },
  { starts: LONG, gaps: 3, most: 8 },
  { starts: SHORT, gaps: 2, most: 6 },
  { starts: SHORT_TWICE, gaps: 2, most: 6 },
  { starts: LONG_TWICE, gaps: 3, most: 6 },

  { starts: THREE_EASY, gaps: 2, most: 4 },
  { starts: THREE_EASY, gaps: 3, most: 5 },
  { starts: THREE, gaps: 2, most: 6 },
  { starts: THREE, gaps: 3, most: 7 },
  { starts: THREE_LONG, gaps: 3, most: 8 },
];

/** One for each idea. */
export const LESSONS: readonly Recipe[] = [
  { starts: ofOne(3), gaps: 1, most: 2, marks: 'as cut' },
  { starts: ofOne(4), gaps: 1, most: 2 },
  { starts: ofOne([2, 3]), gaps: 1, most: 1 },
  { starts: ofOne([2, 3]), gaps: 3, most: 4 },
  { starts: inWholes([3], [4]), gaps: 1, most: 2, marks: 'mixed' },
  { starts: HUNDREDTHS, gaps: 1, most: 3, marks: 'decimals' },
  { starts: from([3, 1], 4), gaps: 1, most: 1 },
  { starts: ofOne([2, 2, 2]), gaps: 1, most: 1 },
];
