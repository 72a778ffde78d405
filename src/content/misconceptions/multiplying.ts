import type { Misconception } from './misconception';

export const MULTIPLYING: readonly Misconception[] = [
  {
    id: 'neighbor-fact',
    name: 'Recalls a neighboring fact (7 × 8 as 49)',
    tip: 'Build the fact as an array from one that is known, and see the row that differs.',
  },
  {
    id: 'adds-the-factors',
    name: 'Adds instead of multiplying',
    tip: 'Read × as “groups of,” and draw the groups.',
  },
  {
    id: 'miscounts-the-groups',
    name: 'Counts one group too few or too many',
    tip: 'Raise a finger or make a mark for each group as it is counted.',
  },
  {
    id: 'counts-things-as-groups',
    name: 'Mixes up things and groups',
    tip: 'Add one more ring of counters, and ask how many rings there are now.',
  },
  {
    id: 'stops-at-an-easy-fact',
    name: 'Starts from an easy fact and stops there',
    tip: 'Split an array in two, and write a product on each part.',
  },
  {
    id: 'adjusts-by-ones',
    name: 'Adjusts a known fact by ones, not by groups (7 × 6 as 35 + 1)',
    tip: 'Add a column to the array, and count the dots in it.',
  },
  {
    id: 'adjusts-by-the-wrong-factor',
    name: 'Adjusts a known fact by the wrong factor (7 × 6 as 35 + 6)',
    tip: 'Say “five sevens, and one more seven” before adding.',
  },
  {
    id: 'balances-by-adding',
    name: 'Balances two products as if they were sums',
    tip: 'Work out the complete side first, and write its value under both sides.',
  },
  {
    id: 'leaves-off-the-zero',
    name: 'Leaves off the zero of a multiple of ten',
    tip: 'Say the unit aloud: 6 × 7 tens is 42 tens.',
  },
  {
    id: 'writes-an-extra-zero',
    name: 'Writes one zero too many',
    tip: 'Name the place that each digit stands for, and estimate before working.',
  },
  {
    id: 'skips-a-factor',
    name: 'Multiplies only two of three factors',
    tip: 'Write the first product under its pair, and bring down the factor that is left.',
  },
  {
    id: 'adds-one-factor',
    name: 'Multiplies once and adds once in a chain',
    tip: 'Act it out with boxes of bags of counters, so that both steps make groups.',
  },
  {
    id: 'uses-a-factor-twice',
    name: 'Multiplies both numbers in parentheses by the third',
    tip: 'Work out the parentheses first, and cross off each factor as it is used.',
  },
  {
    id: 'uses-an-extra-number',
    name: 'Uses a number that the story does not need',
    tip: 'Label each number with what it counts, and cross out any that the question is not about.',
  },
  {
    id: 'drops-the-product-carry',
    name: 'Drops the carry in a product (27 × 4 as 88)',
    tip: 'Write the partial products in full, and find the carry in them.',
  },
  {
    id: 'adds-the-carry-first',
    name: 'Adds the carry before multiplying',
    tip: 'Use an area model to show that the carried tens are already multiplied.',
  },
  {
    id: 'always-carries-one',
    name: 'Always carries 1, as in adding',
    tip: 'Say 28 as “2 tens and 8 ones” before writing either digit.',
  },
  {
    id: 'writes-products-side-by-side',
    name: 'Writes each digit’s product side by side (27 × 4 as 828)',
    tip: 'Estimate first: 27 × 4 is less than 30 × 4.',
  },
  {
    id: 'multiplies-digits-as-ones',
    name: 'Multiplies every digit as if it were ones',
    tip: 'Write the number in expanded form before multiplying.',
  },
  {
    id: 'multiplies-one-part',
    name: 'Multiplies the higher places and only adds the ones',
    tip: 'Build every group with blocks, so that the ones repeat too.',
  },
  {
    id: 'forgets-to-shift',
    name: 'Does not shift the second row (23 × 14 as 115)',
    tip: 'Write what each row means beside it: 23 × 4, then 23 × 10.',
  },
  {
    id: 'multiplies-like-places',
    name: 'Multiplies only tens by tens and ones by ones',
    tip: 'Draw the area model, and fill in all four parts.',
  },
  {
    id: 'skips-a-partial-product',
    name: 'Leaves out one partial product',
    tip: 'Check off each part of the area model as it is added.',
  },
  {
    id: 'reuses-an-old-carry',
    name: 'Adds the first row’s carry in the second row',
    tip: 'Cross out each carry as soon as it is used.',
  },
];
