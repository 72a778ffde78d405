import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'origami-isle/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`The Paper Tiger`,
    text: msg`ROAR! I am folding up this whole island, and putting it in a drawer. Nothing tears in a drawer!`,
    actors: [
      { sprite: 'origami-isle/the-paper-tiger', x: 50, size: 44, move: 'drop' },
      { sprite: 'origami-isle/paper-boat', x: 17, size: 12, lift: 24, move: 'float' },
      { sprite: 'origami-isle/solids', x: 83, size: 12, lift: 20, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`Nobody plays in a drawer, either. And was that a roar, or a rustle?`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 25, size: 28, move: 'hop' },
      { sprite: 'origami-isle/the-paper-tiger', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`The Paper Tiger`,
    text: msg`A very fierce rustle! Show me what shape you are in, little cat. I never fold!`,
    actors: [
      { sprite: 'shared/mimi', x: 22, size: 26, move: 'bob' },
      { sprite: 'origami-isle/the-paper-tiger-laugh', x: 68, size: 44, move: 'hop' },
      { sprite: 'shared/sparkle', x: 40, size: 8, lift: 30, move: 'float' },
    ],
  },
];
