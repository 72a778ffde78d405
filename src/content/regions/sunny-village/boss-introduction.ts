import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'sunny-village/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Baron von Borrow`,
    text: msg`Who is in my barn? I am Baron von Borrow, and these numbers are mine!`,
    actors: [
      { sprite: 'sunny-village/baron-von-borrow', x: 50, size: 46, move: 'drop' },
      { sprite: 'shared/numeral-3', x: 18, size: 11, lift: 24, move: 'float' },
      { sprite: 'shared/numeral-8', x: 82, size: 11, lift: 28, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`When you borrow, you have to give back. Everyone knows that!`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 26, size: 28, move: 'hop' },
      { sprite: 'sunny-village/baron-von-borrow', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`Baron von Borrow`,
    text: msg`Give back? Ho ho! Only if you can beat me at math, little cat.`,
    actors: [
      { sprite: 'shared/mimi', x: 24, size: 26, move: 'bob' },
      { sprite: 'sunny-village/baron-von-borrow-laugh', x: 68, size: 46, move: 'hop' },
    ],
  },
];
