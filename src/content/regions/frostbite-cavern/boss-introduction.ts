import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'frostbite-cavern/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Glacius`,
    text: msg`I am Glacius! I freeze numbers and crack them into pieces. Half for me, and half for… me.`,
    actors: [
      { sprite: 'frostbite-cavern/glacius', x: 50, size: 46, move: 'drop' },
      { sprite: 'shared/numeral-1', x: 17, size: 11, lift: 28, move: 'float' },
      { sprite: 'shared/numeral-2', x: 83, size: 11, lift: 24, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`Two halves make a whole. And I came for the whole lot!`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 25, size: 28, move: 'hop' },
      { sprite: 'frostbite-cavern/glacius', x: 70, size: 44, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Glacius`,
    text: msg`Ha! The Professor waits in Shadow Castle, but you are not a tenth of my size. Let us break the ice!`,
    actors: [
      { sprite: 'shared/mimi', x: 22, size: 24, move: 'bob' },
      { sprite: 'frostbite-cavern/glacius-laugh', x: 67, size: 48, move: 'hop' },
    ],
  },
];
