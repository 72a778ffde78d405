import type { Misconception } from './misconception';

export const ADDING: readonly Misconception[] = [
  {
    id: 'subtracts-instead',
    name: 'Subtracts instead of adding',
    tip: 'Have the child read the sign aloud and say whether the answer will be larger or smaller.',
  },
  {
    id: 'stops-at-ten',
    name: 'Gets to ten and stops',
    tip: 'Write down both parts of the split number, and cross off each as it is used.',
  },
  {
    id: 'makes-ten-keeps-all',
    name: 'Makes ten, then adds the whole second number',
    tip: 'Move counters to fill a ten frame, so that the child sees the second pile shrink.',
  },
  {
    id: 'stops-at-the-double',
    name: 'Uses a near double without adjusting',
    tip: 'Build 6 + 7 as two towers, and point to the cube that 6 + 6 leaves out.',
  },
  {
    id: 'skips-a-number',
    name: 'Leaves out one of the numbers',
    tip: 'Check off each number as it is added.',
  },
  {
    id: 'adds-a-number-twice',
    name: 'Adds one of the numbers twice',
    tip: 'Join the first pair with a line, write their sum, and cross both out.',
  },
  {
    id: 'drops-the-carry',
    name: 'Drops the carry',
    tip: 'Trade ten cubes for a rod, and write the carried 1 before the ones digit.',
  },
  {
    id: 'carries-twice',
    name: 'Adds the carry twice',
    tip: 'Always add the carried 1 first, then cross it out.',
  },
  {
    id: 'carries-without-need',
    name: 'Carries when a column is under ten',
    tip: 'Mix sums with and without a carry, and ask each time, “Is there a new ten?”',
  },
  {
    id: 'carries-the-wrong-digit',
    name: 'Writes the tens digit and carries the ones',
    tip: 'Say 15 as “1 ten and 5 ones” before writing either digit.',
  },
  {
    id: 'carries-to-the-wrong-place',
    name: 'Carries into the wrong column',
    tip: 'Use grid paper, and name the carry: “one ten goes with the tens.”',
  },
  {
    id: 'writes-both-digits',
    name: 'Writes a two-digit total in one column',
    tip: 'Estimate first: 47 + 38 is near 90, so it cannot be 715.',
  },
];
