import type { Misconception } from './misconception';

export const EQUATIONS: readonly Misconception[] = [
  {
    id: 'follows-the-sign',
    name: 'Applies the sign to the two numbers shown',
    tip: 'Cover the unknown, read the equation as a story, and try the answer in it.',
  },
  {
    id: 'equals-means-answer',
    name: 'Reads = as “the answer comes next”',
    tip: 'Read = as “is the same as,” and show both sides on a balance.',
  },
  {
    id: 'adds-every-number',
    name: 'Adds every number on both sides',
    tip: 'Circle each side of the equal sign, and find its value separately.',
  },
  {
    id: 'repeats-a-number',
    name: 'Answers with a number from the question',
    tip: 'Ask what each number stands for, and which amount is still unknown.',
  },
  {
    id: 'picks-the-wrong-operation',
    name: 'Picks the wrong operation for a story',
    tip: 'Retell the story and draw a bar model, instead of hunting for key words.',
  },
];
