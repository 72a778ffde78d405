import type { Misconception } from './misconception';

export const SKIP_COUNTING: readonly Misconception[] = [
  {
    id: 'counts-by-ones',
    name: 'Slips back into counting by ones',
    tip: 'Mark the count on a hundred chart, and whisper the numbers that are skipped.',
  },
  {
    id: 'skips-a-count',
    name: 'Skips a number in a skip count',
    tip: 'Draw each jump on a number line, and say only where it lands.',
  },
  {
    id: 'changes-the-jump',
    name: 'Changes the size of the jump',
    tip: 'Write the jump between each pair of numbers before going on.',
  },
  {
    id: 'counts-the-wrong-way',
    name: 'Counts in the wrong direction',
    tip: 'Ask first whether the numbers are growing or shrinking.',
  },
  {
    id: 'keeps-the-hundreds',
    name: 'Crosses a hundred without changing the hundreds (395, 305)',
    tip: 'Count with blocks, and trade between ten rods and a flat at the crossing.',
  },
];
