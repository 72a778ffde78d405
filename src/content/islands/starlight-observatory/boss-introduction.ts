import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'starlight-observatory/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Ursa Mixer`,
    text: msg`A pinch of comet, a cup of Milky Way, and STIR! Who needs patterns? I am making star soup!`,
    actors: [
      { sprite: 'starlight-observatory/ursa-mixer', x: 50, size: 44, move: 'drop' },
      { sprite: 'shared/star', x: 17, size: 12, lift: 24, move: 'float' },
      { sprite: 'starlight-observatory/star-step', x: 83, size: 12, lift: 20, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`The boats need those stars to find their way home. And you have spilled Saturn!`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 25, size: 28, move: 'hop' },
      { sprite: 'starlight-observatory/ursa-mixer', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`Ursa Mixer`,
    text: msg`Ho ho! Put my sky back in order, then, little cub. What are the chances of that?`,
    actors: [
      { sprite: 'shared/mimi', x: 22, size: 26, move: 'bob' },
      { sprite: 'starlight-observatory/ursa-mixer-laugh', x: 68, size: 44, move: 'hop' },
      { sprite: 'shared/sparkle', x: 40, size: 8, lift: 30, move: 'float' },
    ],
  },
];
