import type { Misconception } from './misconception';

export const FRACTION_ARITHMETIC: readonly Misconception[] = [
  {
    id: 'adds-the-denominators',
    name: 'Adds the denominators (1/2 + 1/3 = 2/5)',
    tip: 'Say the pieces as a unit: 2 eighths and 3 eighths are 5 eighths.',
  },
  {
    id: 'subtracts-the-denominators',
    name: 'Subtracts the denominators (5/6 − 1/4 = 4/2)',
    tip: 'Estimate first, then draw both fractions on bars with the same pieces.',
  },
  {
    id: 'multiplies-the-numerators',
    name: 'Multiplies the numerators in a sum',
    tip: 'Shade each fraction in its own color on one bar, and count the pieces.',
  },
  {
    id: 'changes-the-whole',
    name: 'Takes the starting amount as the whole (5/8 − 2/8 = 3/5)',
    tip: 'Cross pieces out instead of erasing them, so that the whole stays in view.',
  },
  {
    id: 'keeps-one-denominator',
    name: 'Works with unlike pieces and keeps one denominator',
    tip: 'Lay the two kinds of piece side by side, and find a piece that measures both.',
  },
  {
    id: 'renames-denominators-only',
    name: 'Finds a common denominator but keeps a numerator',
    tip: 'Rename each fraction on its own line, and check that it still has the same size.',
  },
  {
    id: 'swaps-the-factors',
    name: 'Scales each numerator by the other fraction’s factor',
    tip: 'Write each factor beside both numbers of its own fraction.',
  },
  {
    id: 'drops-the-new-whole',
    name: 'Loses the whole that the fractions make',
    tip: 'Fill one bar with the pieces, and move it over to the wholes.',
  },
  {
    id: 'counts-the-new-whole-twice',
    name: 'Adds the new whole but keeps its pieces too',
    tip: 'When pieces make a whole, cross them out as the whole is added.',
  },
  {
    id: 'trades-a-whole-for-ten',
    name: 'Trades one whole for ten pieces, whatever their size',
    tip: 'Write 1 as a fraction with this denominator before each trade.',
  },
  {
    id: 'forgets-the-pieces-it-had',
    name: 'Trades a whole and forgets the pieces already there',
    tip: 'Write the trade as a sum: 3 1/8 is 2 + 8/8 + 1/8.',
  },
  {
    id: 'swaps-the-fractions',
    name: 'Takes the smaller fraction from the larger to avoid a trade',
    tip: 'Build the first number with bars, and try to take the second away.',
  },
  {
    id: 'keeps-the-traded-whole',
    name: 'Trades a whole for pieces but keeps it too',
    tip: 'Cross out the whole number and write the new one as the trade is made.',
  },
  {
    id: 'skips-part-of-a-mixed-number',
    name: 'Leaves out the whole or the fraction of a mixed number',
    tip: 'Write the mixed number as a sum, and check off each part.',
  },
  {
    id: 'scales-top-and-bottom',
    name: 'Multiplies both numerator and denominator (3 × 2/5 = 6/15)',
    tip: 'Write the product as repeated addition; the pieces keep their size.',
  },
  {
    id: 'multiplies-the-denominator',
    name: 'Multiplies the denominator by the whole number',
    tip: 'Ask whether several copies should be more or less than one copy.',
  },
  {
    id: 'adds-whole-to-numerator',
    name: 'Adds the whole number to the numerator',
    tip: 'Read × as “groups of,” and draw each group.',
  },
  {
    id: 'joins-whole-and-fraction',
    name: 'Reads 3 × 2/5 as 3 2/5',
    tip: 'Draw 3 groups of 2/5 beside 3 wholes and 2/5.',
  },
  {
    id: 'miscounts-the-copies',
    name: 'Counts one copy of the fraction too many or too few',
    tip: 'Number each jump on a number line while counting by the fraction.',
  },
];
