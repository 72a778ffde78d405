import type { Misconception } from './misconception';

export const PERCENTS: readonly Misconception[] = [
  {
    id: 'percent-as-amount',
    name: 'Treats a percent as an amount (20% off 50 as 30)',
    tip: 'Compare 20% of 50 with 20% of 200 on a double number line.',
  },
  {
    id: 'divides-by-the-percent',
    name: 'Divides by the percent (20% of 60 as 3)',
    tip: 'Show that it works only for 10%: write each percent as a fraction first.',
  },
  {
    id: 'multiplies-by-the-percent',
    name: 'Multiplies the part by the percent to find the whole',
    tip: 'Ask how many times the percent fits into 100%.',
  },
  {
    id: 'misplaces-the-percent-point',
    name: 'Is off by a factor of ten (5% as 0.5)',
    tip: 'Write the percent as hundredths, and estimate against 10% and 50%.',
  },
  {
    id: 'mixes-up-benchmark-percents',
    name: 'Mixes up the fractions for 10%, 20%, 25% and 50%',
    tip: 'Fold a hundred grid into halves, fourths, fifths and tenths, and label them.',
  },
  {
    id: 'drops-the-hundred-percent',
    name: 'Finds only the part above 100%',
    tip: 'Draw 125% as one full bar and a fourth of another.',
  },
  {
    id: 'adds-the-whole-again',
    name: 'Reads “125% of” as “125% more than”',
    tip: 'Start from “100% of it is all of it,” and build up from there.',
  },
  {
    id: 'takes-percent-of-the-part',
    name: 'Takes the percent of the part instead of finding the whole',
    tip: 'Ask “Percent of what?” and put the given number on a double number line.',
  },
  {
    id: 'uses-the-wrong-whole',
    name: 'Undoes a percent by applying it to the new amount',
    tip: 'Take 20% off 100, then add 20% of the result, and see that it falls short.',
  },
  {
    id: 'uses-the-wrong-percent',
    name: 'Matches what is left with the percent that is gone',
    tip: 'Split a bar into “gone” and “left,” and write a percent on each.',
  },
  {
    id: 'divides-whole-by-part',
    name: 'Divides the whole by the part',
    tip: 'Write part over whole, and decide first whether it is more or less than half.',
  },
  {
    id: 'compares-part-to-rest',
    name: 'Compares the part with the rest, or a saving with the new price',
    tip: 'Name the amount that is 100% before dividing.',
  },
  {
    id: 'reads-fraction-as-percent',
    name: 'Reads a fraction’s digits as its percent (1/4 as 14%)',
    tip: 'Shade the fraction on a hundred grid, and count the squares.',
  },
  {
    id: 'gives-only-the-change',
    name: 'Gives the discount or the rise instead of the price',
    tip: 'Write three labeled lines: old price, change, new price.',
  },
  {
    id: 'changes-price-the-wrong-way',
    name: 'Adds a discount or subtracts a rise',
    tip: 'Predict whether the new price is higher or lower before working.',
  },
  {
    id: 'combines-two-percents',
    name: 'Adds or cancels two percent changes',
    tip: 'Try 50% off twice: the item is not free, since the second whole is smaller.',
  },
];
