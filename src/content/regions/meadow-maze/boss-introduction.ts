import { msg } from '@lingui/core/macro';
import type { Slide } from '../../../rules/regions/region';

const backdrop = 'meadow-maze/boss-backdrop';

export const BOSS_INTRODUCTION: readonly Slide[] = [
  {
    backdrop,
    speaker: msg`Count Multiplico`,
    text: msg`Whooo solved my maze? I am Count Multiplico. Why have one of a thing, when you can have it times ten?`,
    actors: [
      { sprite: 'meadow-maze/count-multiplico', x: 50, size: 46, move: 'drop' },
      { sprite: 'shared/numeral-2', x: 18, size: 11, lift: 26, move: 'float' },
      { sprite: 'shared/numeral-5', x: 82, size: 11, lift: 22, move: 'float' },
    ],
  },
  {
    backdrop,
    speaker: msg`Mimi`,
    text: msg`Those numbers belong to Sunny Village. How many times do I have to ask?`,
    actors: [
      { sprite: 'shared/mimi-pounce', x: 26, size: 28, move: 'hop' },
      { sprite: 'meadow-maze/count-multiplico', x: 70, size: 42, move: 'bob' },
    ],
  },
  {
    backdrop,
    speaker: msg`Count Multiplico`,
    text: msg`Times? Hoo hoo, my favorite word! Beat me, and I will tell you where the sphinx hides some more.`,
    actors: [
      { sprite: 'shared/mimi', x: 24, size: 26, move: 'bob' },
      { sprite: 'meadow-maze/count-multiplico-laugh', x: 68, size: 46, move: 'hop' },
    ],
  },
];
