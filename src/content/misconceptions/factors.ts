import type { Misconception } from './misconception';

export const FACTORS: readonly Misconception[] = [
  {
    id: 'swaps-factor-and-multiple',
    name: 'Mixes up factors and multiples',
    tip: 'Write one fact, such as 3 × 4 = 12, and label its factors and its multiple.',
  },
  {
    id: 'judges-by-a-digit',
    name: 'Judges by a digit that the numbers share',
    tip: 'Test by skip counting or dividing: 26 ends in 6, but counting by 6s skips it.',
  },
  {
    id: 'checks-a-smaller-factor',
    name: 'Tests a smaller factor instead (any even number for 6)',
    tip: 'Circle the multiples of 2 and of 6 on a hundred chart, and compare them.',
  },
  {
    id: 'accepts-a-near-miss',
    name: 'Accepts a number that is one away from fitting',
    tip: 'Build the array, and look for a dot left over or missing.',
  },
  {
    id: 'odd-means-prime',
    name: 'Thinks that odd numbers are prime',
    tip: 'Try to build a rectangle with 3 rows, then 5, then 7.',
  },
];
