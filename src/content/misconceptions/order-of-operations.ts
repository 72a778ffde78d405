import type { Misconception } from './misconception';

export const ORDER_OF_OPERATIONS: readonly Misconception[] = [
  {
    id: 'strictly-left-to-right',
    name: 'Works strictly from left to right (2 + 3 × 4 as 20)',
    tip: 'Circle each product and quotient first, and treat it as one number.',
  },
  {
    id: 'ignores-parentheses',
    name: 'Ignores parentheses and brackets',
    tip: 'Work out the innermost group, then rewrite the whole line.',
  },
  {
    id: 'adds-before-subtracting',
    name: 'Always adds before subtracting (10 − 3 + 2 as 5)',
    tip: 'Act it out: have 10, spend 3, find 2. Adding and subtracting share one rank.',
  },
  {
    id: 'multiplies-before-dividing',
    name: 'Always multiplies before dividing (12 ÷ 2 × 3 as 2)',
    tip: 'Write × and ÷ side by side on one rung of a ladder, not one above the other.',
  },
  {
    id: 'adds-before-multiplying',
    name: 'Adds and subtracts before multiplying and dividing',
    tip: 'Read 2 + 3 × 4 as “two, and three groups of four,” and draw it.',
  },
  {
    id: 'works-from-the-right',
    name: 'Works signs of equal rank from the right',
    tip: 'Underline the leftmost step, do it, and rewrite the line.',
  },
  {
    id: 'stops-a-step-early',
    name: 'Stops before the last step',
    tip: 'Reread the question, and say what the number found so far stands for.',
  },
  {
    id: 'slips-on-a-fact-midway',
    name: 'Has the method but is one group off in a fact',
    tip: 'Write each step down, and check it with the inverse operation.',
  },
];
