import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'desert-dunes/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`The Diviner`,
    text: msg`I am the Diviner. I foresaw you, little cat! I divide the numbers: all for me, none for you.`,
    actors: [
      { sprite: 'desert-dunes/the-diviner', x: 50, size: 46, move: 'drop' },
      { sprite: 'shared/numeral-8', x: 17, size: 11, lift: 26, move: 'float' },
      { sprite: 'shared/numeral-2', x: 83, size: 11, lift: 22, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`That is not dividing! Dividing means equal shares. Did Professor Negativus teach you that?`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 25, size: 28, move: 'hop' },
      { sprite: 'desert-dunes/the-diviner', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`The Diviner`,
    text: msg`Purr-haps! Solve my riddles, and I will show you the way to the ice dragon. No one ever has!`,
    actors: [
      { sprite: 'shared/mimi', x: 22, size: 26, move: 'bob' },
      { sprite: 'desert-dunes/the-diviner-laugh', x: 68, size: 46, move: 'hop' },
      { sprite: 'shared/sparkle', x: 40, size: 8, lift: 30, move: 'float' },
    ],
  },
];
