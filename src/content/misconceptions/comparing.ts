import type { Misconception } from './misconception';

export const COMPARING: readonly Misconception[] = [
  {
    id: 'picks-the-opposite',
    name: 'Mixes up largest and smallest',
    tip: 'Underline the word that is asked for, then put all the numbers in order.',
  },
  {
    id: 'compares-ones-first',
    name: 'Compares by the ones digit',
    tip: 'Build both numbers with blocks, and compare the rods first.',
  },
  {
    id: 'compares-tens-only',
    name: 'Stops comparing when the tens match',
    tip: 'When the tens are the same, cover them and compare the ones.',
  },
  {
    id: 'flips-the-sign',
    name: 'Reads < and > the wrong way around',
    tip: 'Read the sign aloud from left to right; its wide end faces the greater number.',
  },
  {
    id: 'checks-one-end',
    name: 'Checks only one end of a range',
    tip: 'Mark both ends on a number line, and test the number against each.',
  },
];
