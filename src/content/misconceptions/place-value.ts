import type { Misconception } from './misconception';

export const PLACE_VALUE: readonly Misconception[] = [
  {
    id: 'drops-the-ten',
    name: 'Works with the ones and drops the ten',
    tip: 'Keep the full ten frame in view, and say 17 as “ten and seven.”',
  },
  {
    id: 'skips-a-place',
    name: 'Leaves out one place of a number',
    tip: 'Write the number in expanded form, and check off each part.',
  },
  {
    id: 'lines-up-on-the-left',
    name: 'Lines numbers up on the left',
    tip: 'Write on a place-value chart, starting with the ones.',
  },
  {
    id: 'swaps-tens-and-ones',
    name: 'Swaps the tens and ones digits',
    tip: 'Build 36 and 63 side by side, and compare them.',
  },
  {
    id: 'counts-tens-as-ones',
    name: 'Counts each ten as one',
    tip: 'Line up ten cubes beside a rod, then count rods by tens.',
  },
  {
    id: 'counts-ones-as-tens',
    name: 'Keeps counting by tens on the ones',
    tip: 'Pause or clap when switching from rods to cubes.',
  },
  {
    id: 'writes-parts-side-by-side',
    name: 'Writes the parts side by side (30 and 4 as 304)',
    tip: 'Stack place-value cards, so that the 4 covers the 0 of 30.',
  },
  {
    id: 'reads-only-the-digit',
    name: 'Reads the ones digit and ignores a traded ten',
    tip: 'Build one number several ways: 52 is 5 tens and 2, or 4 tens and 12.',
  },
];
