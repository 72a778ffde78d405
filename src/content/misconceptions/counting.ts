import type { Misconception } from './misconception';

export const COUNTING: readonly Misconception[] = [
  {
    id: 'counts-first-number',
    name: 'Counts the starting number',
    tip: 'Count hops on a number line, not the numbers touched: 8 + 3 starts with “nine.”',
  },
  {
    id: 'counts-one-extra',
    name: 'Loses track and counts one too many',
    tip: 'Raise a finger for each count, and agree when to stop before starting.',
  },
  {
    id: 'counts-only-between',
    name: 'Counts only the numbers in between',
    tip: 'From 5 to 9, count the four hops, not the three numbers passed.',
  },
  {
    id: 'miscounts-blocks',
    name: 'Miscounts the blocks by one rod or cube',
    tip: 'Touch or move each block as it is counted, tens first.',
  },
];
