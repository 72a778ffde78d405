import type { Misconception } from './misconception';

export const RATIOS: readonly Misconception[] = [
  {
    id: 'adds-instead-of-scaling',
    name: 'Adds the same amount to both sides of a ratio (2 : 3 as 6 : 7)',
    tip: 'Build the ratio with counters, and repeat the whole batch in a ratio table.',
  },
  {
    id: 'flips-the-ratio',
    name: 'Turns a ratio or rate upside down',
    tip: 'Write the unit beside each number, and say “per” as “for each one.”',
  },
  {
    id: 'scales-the-wrong-number',
    name: 'Simplifies one side of a ratio and scales the other as given',
    tip: 'Write the simplest ratio as its own row in a table, and scale that row.',
  },
  {
    id: 'stops-at-one-part',
    name: 'Finds one equal part and stops',
    tip: 'Draw the parts as a bar, and shade those that the question asks for.',
  },
  {
    id: 'skips-finding-one-part',
    name: 'Multiplies without first finding one part',
    tip: 'Ask “How much is one part?” before any multiplying.',
  },
  {
    id: 'miscounts-equal-parts',
    name: 'Takes one equal part too few or too many',
    tip: 'Label every tick of a double number line, and count the spaces.',
  },
  {
    id: 'finds-the-other-part',
    name: 'Finds the other part of the whole',
    tip: 'Label both parts of a bar, and mark the one asked for with a question mark.',
  },
  {
    id: 'splits-into-the-wrong-parts',
    name: 'Splits an amount into the wrong number of parts',
    tip: 'Draw a bar for each kind, and bracket the parts that the given number covers.',
  },
  {
    id: 'subtracts-to-compare',
    name: 'Compares by subtracting where a ratio is needed',
    tip: 'Contrast “how many more?” with “how many for each?” on the same numbers.',
  },
  {
    id: 'divides-by-the-sum',
    name: 'Divides by the sum of the two amounts',
    tip: 'Ask whether the two amounts are parts of one whole; miles and hours are not.',
  },
  {
    id: 'simplifies-one-side',
    name: 'Simplifies only one number of a rate',
    tip: 'Draw an arrow from each number, and write the same divisor on both.',
  },
  {
    id: 'rounds-the-rate',
    name: 'Makes a unit rate a whole number',
    tip: 'Multiply back to check, then share what is left over as a decimal.',
  },
  {
    id: 'writes-remainder-as-tenths',
    name: 'Writes the remainder as tenths (14 ÷ 4 as 3.2)',
    tip: 'Write the remainder over the divisor first: 2 left of 4 is one half.',
  },
  {
    id: 'compares-totals-not-rates',
    name: 'Compares totals instead of unit rates',
    tip: 'Find the amount for one unit in each offer before comparing.',
  },
];
