import type { Misconception } from './misconception';

export const DECIMALS: readonly Misconception[] = [
  {
    id: 'bar-is-a-point',
    name: 'Treats the fraction bar and the point as the same (1/4 = 1.4)',
    tip: 'Place both numbers on a number line, and ask which whole numbers they lie between.',
  },
  {
    id: 'numerator-after-the-point',
    name: 'Writes the numerator straight after the point (7/100 = 0.7)',
    tip: 'Shade the fraction on a hundred grid, and count full columns and single squares.',
  },
  {
    id: 'denominator-as-digits',
    name: 'Mixes up decimal digits and the denominator (1/4 = 0.4)',
    tip: 'Read the decimal by its place, “four tenths,” and shade both amounts.',
  },
  {
    id: 'strings-the-digits',
    name: 'Writes numerator and denominator after the point (1/4 = 0.14)',
    tip: 'Rename in tenths or hundredths; the denominator picks the place and is not written.',
  },
  {
    id: 'wrong-decimal-place',
    name: 'Mixes up tenths, hundredths and thousandths',
    tip: 'Write the number in a place value chart, and read the name of its last place.',
  },
  {
    id: 'drops-the-whole-number',
    name: 'Converts the part and drops the whole number',
    tip: 'Estimate first: which two whole numbers does it lie between?',
  },
  {
    id: 'whole-joins-the-part',
    name: 'Puts the whole number in with the part (2 3/10 = 0.23)',
    tip: 'Read the point as “and,” with the wholes before it.',
  },
  {
    id: 'longer-is-larger',
    name: 'Reads the digits after the point as a whole number (0.25 > 0.7)',
    tip: 'Shade both on hundred grids, then write them with the same number of places.',
  },
  {
    id: 'shorter-is-larger',
    name: 'Thinks fewer decimal places make a larger number (0.4 > 0.75)',
    tip: 'Compare place by place, starting from the left.',
  },
  {
    id: 'ignores-placeholder-zero',
    name: 'Ignores a zero straight after the point (0.08 > 0.7)',
    tip: 'Build both with dimes and pennies.',
  },
  {
    id: 'two-whole-numbers',
    name: 'Works on each side of the point separately (0.7 + 0.6 = 0.13)',
    tip: 'Trade ten tenths for one whole, with dimes and a dollar.',
  },
  {
    id: 'lines-up-last-digits',
    name: 'Lines up the last digits instead of the points',
    tip: 'Fill empty places with zeros, so that both numbers have the same length.',
  },
  {
    id: 'misplaces-the-point',
    name: 'Gets the digits right but misplaces the point',
    tip: 'Estimate with whole numbers before placing the point.',
  },
  {
    id: 'appends-zeros',
    name: 'Multiplies a decimal by writing zeros at the end (3.4 × 10 = 3.40)',
    tip: 'Show that 3.4 and 3.40 are equal, then slide the digits along a place value chart.',
  },
  {
    id: 'shifts-the-wrong-way',
    name: 'Moves the digits the wrong way',
    tip: 'Ask first whether the answer should be larger or smaller.',
  },
  {
    id: 'miscounts-the-shift',
    name: 'Moves the digits too many or too few places',
    tip: 'Multiply or divide by 10 once for each zero, a step at a time.',
  },
  {
    id: 'scales-the-whole-part-only',
    name: 'Multiplies only the whole number (3.4 × 10 = 30.4)',
    tip: 'Write the number in expanded form, and multiply every part.',
  },
  {
    id: 'exponent-as-factor',
    name: 'Reads 10³ as 10 × 3',
    tip: 'Write the power out as 10 × 10 × 10.',
  },
];
