type Size = readonly [w: number, h: number, beds: number, spares: number];

/** Five levels with one idea. */
export interface Stage {
  lesson: Size;
  levels: readonly Size[];
  /** The shortest side of a bed in the plan that a room is made from. */
  narrowest: number;
  /** How plain the squares are at each of its levels. Past the end of the list they are gone. */
  grid?: readonly number[];
  pond?: 'corner' | 'middle';
  adds?: true;
}

const PLAIN = [1, 1, 1, 1, 1];

// prettier-ignore
export const STAGES: readonly Stage[] = [
  { lesson: [5, 2, 2, 0], narrowest: 1, grid: PLAIN, adds: true,
    levels: [[5, 4, 2, 2], [6, 4, 2, 2], [7, 4, 2, 3], [6, 5, 2, 3], [7, 5, 2, 3]] },
  { lesson: [5, 4, 3, 0], narrowest: 1, grid: PLAIN,
    levels: [[5, 4, 3, 1], [6, 4, 3, 1], [6, 5, 3, 1], [6, 5, 3, 2], [7, 5, 3, 2]] },
  { lesson: [7, 5, 2, 0], narrowest: 2, grid: PLAIN,
    levels: [[7, 6, 3, 1], [8, 6, 3, 2], [8, 7, 3, 2], [9, 7, 3, 2], [9, 8, 3, 2]] },
  { lesson: [6, 4, 2, 0], narrowest: 2, grid: [0.4, 0.25, 0.12],
    levels: [[9, 7, 2, 3], [10, 8, 2, 3], [8, 7, 3, 2], [9, 8, 3, 2], [10, 9, 3, 3]] },
  { lesson: [5, 4, 2, 0], narrowest: 2, grid: [0.6, 0.4, 0.2], pond: 'corner',
    levels: [[8, 6, 3, 1], [8, 7, 3, 2], [9, 8, 3, 2], [10, 8, 3, 3], [10, 9, 4, 2]] },
  { lesson: [6, 6, 4, 0], narrowest: 2, grid: [0.6, 0.4, 0.3, 0.2, 0.2], pond: 'middle',
    levels: [[8, 7, 4, 1], [9, 8, 4, 2], [10, 8, 4, 2], [10, 9, 4, 3], [11, 10, 4, 3]] },
  { lesson: [12, 5, 2, 0], narrowest: 3,
    levels: [[12, 8, 3, 2], [13, 9, 3, 3], [12, 11, 4, 1], [13, 11, 4, 2], [14, 11, 4, 3]] },
  { lesson: [9, 9, 5, 0], narrowest: 3,
    levels: [[12, 11, 5, 0], [12, 11, 5, 1], [13, 11, 5, 1], [13, 12, 5, 2], [14, 12, 5, 2]] },
];
