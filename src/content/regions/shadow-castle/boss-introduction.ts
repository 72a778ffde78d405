import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'shadow-castle/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Professor Negativus`,
    text: msg`You are late for class! I am Professor Negativus. I shall take away everything, until less than nothing is left!`,
    actors: [{ sprite: 'shadow-castle/professor-negativus', x: 50, size: 46, move: 'drop' }],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`Less than nothing sounds lonely. Let the numbers go home, Professor!`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 26, size: 28, move: 'hop' },
      { sprite: 'shadow-castle/professor-negativus', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`Professor Negativus`,
    text: msg`Negative! First, your final exam. It covers everything, and I have even taken away the clock. Mwa ha ha!`,
    actors: [
      { sprite: 'shared/mimi', x: 24, size: 26, move: 'bob' },
      { sprite: 'shadow-castle/professor-negativus-laugh', x: 68, size: 46, move: 'hop' },
    ],
  },
];
