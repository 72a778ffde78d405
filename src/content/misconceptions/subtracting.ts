import type { Misconception } from './misconception';

export const SUBTRACTING: readonly Misconception[] = [
  {
    id: 'adds-instead',
    name: 'Adds instead',
    tip: 'Have the child read the sign aloud and act out what it asks.',
  },
  {
    id: 'takes-from-ten-only',
    name: 'Subtracts from ten and forgets the ones',
    tip: 'Show 13 as a full frame and 3 more, and count both frames afterward.',
  },
  {
    id: 'smaller-from-larger',
    name: 'Takes the smaller digit from the larger',
    tip: 'Build only the top number with blocks, and try to hand over the bottom one.',
  },
  {
    id: 'writes-zero-when-short',
    name: 'Writes 0 when the top digit is too small',
    tip: 'Ask where more ones could come from, then trade a rod for ten cubes.',
  },
  {
    id: 'borrows-without-paying',
    name: 'Trades without lowering the next place',
    tip: 'Record both halves of the trade before subtracting: 52 is 4 tens and 12 ones.',
  },
  {
    id: 'pays-twice',
    name: 'Lowers the next place twice for one trade',
    tip: 'Cross out the old digit, write the new one, and use only the new one.',
  },
  {
    id: 'borrows-without-need',
    name: 'Lowers the next place when no trade is needed',
    tip: 'Mix problems with and without a trade, and ask each time, “Are there enough?”',
  },
];
