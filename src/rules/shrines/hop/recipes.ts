// What each level asks.

export interface Recipe {
  last: number;
  /** How long a jump may be. */
  sizes: number[];
  /** The way of each jump to the door, in any order: + is forward, − is back and ± is either. */
  ways: string;
  /** Cards beyond those that the way to the door takes. One jump that may go back offers every size both ways. */
  spares: number;
  /** Pads that lead nowhere. */
  decoys: number;
  twoWay: boolean;
}

export const span = (from: number, to: number, step = 1) =>
  Array.from({ length: (to - from) / step + 1 }, (_, at) => from + at * step);

const within =
  (last: number, twoWay = false) =>
  (sizes: number[], ways: string, decoys = 0, spares = 0): Recipe => ({
    last,
    sizes,
    ways,
    spares,
    decoys,
    twoWay,
  });

const [ten, twenty, hundred, twoWay] = [within(10), within(20), within(100), within(100, true)];

const TENS = span(10, 60, 10);
const TENS_AND_ONES = [...span(1, 5), ...span(10, 50, 10)];

/** A list for each idea. */
export const RECIPES: readonly Recipe[] = [
  [
    ten(span(1, 6), '+', 0, 7),
    ten(span(1, 7), '+', 0, 9),
    ten(span(2, 7), '+', 0, 9),
    ten(span(2, 7), '+', 2, 9),
  ],
  [ten(span(1, 5), '−'), ten(span(1, 5), '±'), ten(span(2, 6), '±', 1), ten(span(3, 7), '±', 2)],
  [
    ten(span(1, 7), '++', 0, 4),
    ten(span(1, 7), '±±', 0, 4),
    ten(span(1, 7), '±±', 1, 6),
    ten(span(1, 8), '+−', 2, 6),
  ],
  [
    twenty(span(1, 9), '++', 0, 4),
    twenty(span(1, 9), '−−', 1, 6),
    twenty(span(2, 10), '±±', 2, 6),
    twenty(span(2, 10), '+−', 3, 6),
  ],
  [
    twenty(span(1, 6), '+++', 1, 3),
    twenty(span(1, 7), '++−', 1, 3),
    twenty(span(2, 9), '+±−', 2, 3),
    twenty(span(2, 9), '+±−', 2, 5),
    twenty(span(2, 10), '+±−', 3, 5),
  ],
  [
    hundred(span(10, 50, 10), '±'),
    hundred(TENS, '±±', 1, 6),
    hundred(TENS_AND_ONES, '+++', 1, 3),
    hundred(TENS_AND_ONES, '++−', 2, 5),
    hundred([...span(3, 9), ...TENS], '+±−', 3, 5),
  ],
  [
    hundred(span(11, 29), '++', 2, 6),
    hundred(span(11, 39), '+−', 3, 6),
    hundred(span(11, 29), '++−', 2, 5),
    hundred(span(11, 49), '+±−', 3, 5),
  ],
  [
    twoWay(span(5, 45, 5), '+±−', 1, 1),
    twoWay(span(6, 25), '+±−', 2, 1),
    twoWay(span(6, 29), '+±−', 2, 2),
    twoWay(span(11, 39), '+±−', 3, 2),
    twoWay(span(12, 49), '+±−', 4, 2),
  ],
  [
    twoWay(TENS_AND_ONES, '+±±−', 2, 1),
    twoWay(span(6, 25), '+±±−', 2, 1),
    twoWay(span(8, 35), '+±±−', 3, 1),
    twoWay(span(11, 45), '+±±−', 4, 1),
    twoWay(span(13, 59), '+±±−', 4, 2),
  ],
].flat();

export interface Lesson {
  start: number;
  jumps: number[];
  spares: number[];
}

/** By the first level of each idea. */
export const LESSONS: Record<number, Lesson> = {
  1: { start: 2, jumps: [3], spares: [1, 2] },
  5: { start: 7, jumps: [-3], spares: [3] },
  9: { start: 1, jumps: [4, 3], spares: [] },
  13: { start: 7, jumps: [3, 5], spares: [] },
  17: { start: 2, jumps: [4, 6, -3], spares: [] },
  22: { start: 24, jumps: [30], spares: [3, 10] },
  27: { start: 13, jumps: [12, 21], spares: [] },
  31: { start: 15, jumps: [40, -10], spares: [] },
  36: { start: 12, jumps: [20, 5, 40, -10], spares: [] },
};
