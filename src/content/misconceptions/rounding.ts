import type { Misconception } from './misconception';

export const ROUNDING: readonly Misconception[] = [
  {
    id: 'always-rounds-down',
    name: 'Always rounds down',
    tip: 'Mark the number and the halfway point on a number line, and ask which end is nearer.',
  },
  {
    id: 'always-rounds-up',
    name: 'Always rounds up',
    tip: 'Sort numbers such as 41 to 49 by whether 40 or 50 is nearer.',
  },
  {
    id: 'halfway-rounds-down',
    name: 'Rounds down from halfway',
    tip: 'Explain that halfway is a tie, and that we agree to round it up.',
  },
  {
    id: 'rounds-in-a-chain',
    name: 'Rounds one place after another (347, 350, 400)',
    tip: 'Compare the original number with the halfway point, just once.',
  },
  {
    id: 'rounds-to-the-wrong-place',
    name: 'Rounds to the wrong place',
    tip: 'Underline the place that is asked for, and name the two possible answers first.',
  },
  {
    id: 'lowers-the-digit',
    name: 'Lowers the digit to round down (43 to 30)',
    tip: 'Name the tens on each side of the number; the answer is one of those two.',
  },
  {
    id: 'rounds-up-twice',
    name: 'Goes one past the next ten or hundred (47 to 60)',
    tip: 'Name the tens on each side of the number; the answer is one of those two.',
  },
  {
    id: 'keeps-the-other-digits',
    name: 'Raises the digit but keeps the rest (47 to 57)',
    tip: 'Count by tens, and ask whether the answer is one of the numbers said.',
  },
  {
    id: 'drops-the-hundreds',
    name: 'Rounds the last two digits and drops the hundreds',
    tip: 'Check that the rounded number is close to the original.',
  },
];
