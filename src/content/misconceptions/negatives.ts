import type { Misconception } from './misconception';

export const NEGATIVES: readonly Misconception[] = [
  {
    id: 'orders-by-size',
    name: 'Orders numbers by size and ignores their signs',
    tip: 'Place the numbers on a thermometer, and ask which is colder.',
  },
  {
    id: 'orders-negatives-backward',
    name: 'Orders negatives backward (−9 above −2)',
    tip: 'Fold a number line at zero to show that the negatives are a mirror image.',
  },
  {
    id: 'thinks-zero-is-smallest',
    name: 'Takes zero for the smallest number',
    tip: 'Ride an elevator below the ground floor, and name each floor.',
  },
  {
    id: 'two-negatives-make-a-positive',
    name: 'Makes a sum of two negatives positive (−3 + (−5) as 8)',
    tip: 'Join two debts, and ask whether that can leave money in hand.',
  },
  {
    id: 'merges-the-signs',
    name: 'Merges the signs (5 − (−3) as 2)',
    tip: 'Take away a card worth −3 from a hand, and watch the score rise.',
  },
  {
    id: 'ignores-a-negative-sign',
    name: 'Reads a negative number as positive',
    tip: 'Circle each number with its sign, and read it aloud as “negative three.”',
  },
  {
    id: 'moves-the-wrong-way',
    name: 'Moves the wrong way on the number line (−3 + 5 as −8)',
    tip: 'Say the direction aloud and draw its arrow before counting.',
  },
  {
    id: 'keeps-the-wrong-sign',
    name: 'Finds the size of a sum but gives it the wrong sign',
    tip: 'Pair off positive and negative counters, and see which kind is left.',
  },
  {
    id: 'adds-sizes-and-keeps-the-minus',
    name: 'Adds the sizes and writes a minus (5 + (−3) as −8)',
    tip: 'Show with counters that a positive and a negative make zero.',
  },
  {
    id: 'subtracts-in-reverse',
    name: 'Subtracts in the reverse order (3 − 8 as 5)',
    tip: 'Compare 8 − 3 and 3 − 8 on a number line; a change is the end minus the start.',
  },
  {
    id: 'skips-zero',
    name: 'Skips zero when counting across it',
    tip: 'Count hops aloud on a number line, landing on zero too.',
  },
  {
    id: 'leaves-out-the-start',
    name: 'Takes the end value for the change',
    tip: 'Mark the start and the end on a number line, and measure between them.',
  },
  {
    id: 'drops-the-negative-sign',
    name: 'Drops the sign of a product or quotient',
    tip: 'Decide the sign first and write it down, then work with the sizes.',
  },
  {
    id: 'keeps-the-answer-negative',
    name: 'Keeps a product or quotient of two negatives negative',
    tip: 'Continue the pattern 2 × (−3), 1 × (−3), 0 × (−3), −1 × (−3).',
  },
  {
    id: 'miscounts-negative-signs',
    name: 'Makes three negatives positive',
    tip: 'Pair off the negative signs; one left over makes the answer negative.',
  },
  {
    id: 'adds-signed-numbers-instead',
    name: 'Adds signed numbers instead of multiplying or dividing',
    tip: 'Read the whole expression aloud, telling each operation from each sign.',
  },
  {
    id: 'swaps-times-and-divide',
    name: 'Swaps multiplying and dividing in a chain',
    tip: 'Do one step a line, and copy the rest of the line unchanged.',
  },
];
