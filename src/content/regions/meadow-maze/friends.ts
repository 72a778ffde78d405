import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Gardener Mole`,
    sprite: 'meadow-maze/gardener-mole',
    lines: [
      msg`Hello, Mimi! Find the rascals in my maze and win eight times. Then follow the pink path to the Count’s tree.`,
      msg`I plant in equal rows. 3 rows of 4 tulips is ${math`4 + 4 + 4`}. So ${math`3 × 4`} is 12.`,
      msg`Turn a flower bed around, and it has just as many flowers. ${math`3 × 8`} and ${math`8 × 3`} are both 24.`,
      msg`I planted one hedge. Then the Count moved in, and it multiplied!`,
    ],
  },
  {
    name: msg`Lucy Ladybug`,
    sprite: 'meadow-maze/lucy-ladybug',
    lines: [
      msg`To multiply by 4, double twice! For ${math`4 × 7`}, double 7 is 14, and double 14 is 28.`,
      msg`With three numbers, pick the easy pair first. For ${math`5 × 7 × 2`}, do ${math`5 × 2`}. Then ${math`10 × 7`} is 70.`,
      msg`Professor Negativus gave the Count some of the village’s numbers. He counts them all night long.`,
      msg`Where do bugs eat their lunch? At the times tables!`,
    ],
  },
  {
    name: msg`Beekeeper Bear`,
    sprite: 'meadow-maze/beekeeper-bear',
    lines: [
      msg`Break a big number apart. For ${math`6 × 14`}, do ${math`6 × 10`} and ${math`6 × 4`}. Then ${math`60 + 24`} is 84.`,
      msg`Think in tens! ${math`3 × 40`} is 3 times 4 tens. That is 12 tens, or 120.`,
      msg`The Count sends notes to a sphinx in the desert. She only ever answers in riddles.`,
      msg`What is an owl’s favorite kind of math? Owl-gebra!`,
    ],
  },
];
