import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'clockwork-harbor/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Admiral Octoclock`,
    text: msg`All hands on deck! I stopped every clock at three. Now it is snack time forever!`,
    actors: [
      { sprite: 'clockwork-harbor/admiral-octoclock', x: 50, size: 44, move: 'drop' },
      { sprite: 'shared/sardine', x: 17, size: 11, lift: 24, move: 'float' },
      { sprite: 'shared/numeral-3', x: 83, size: 11, lift: 22, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`Snacks forever? That sounds... No! Then it is never nap time. Start those clocks!`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 25, size: 28, move: 'hop' },
      { sprite: 'clockwork-harbor/admiral-octoclock', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`Admiral Octoclock`,
    text: msg`Ho ho! You want my key, little sailor? Let us see if you measure up!`,
    actors: [
      { sprite: 'shared/mimi', x: 22, size: 26, move: 'bob' },
      { sprite: 'clockwork-harbor/admiral-octoclock-laugh', x: 68, size: 44, move: 'hop' },
      { sprite: 'shared/sparkle', x: 40, size: 8, lift: 30, move: 'float' },
    ],
  },
];
