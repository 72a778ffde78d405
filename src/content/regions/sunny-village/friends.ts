import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Granny Tortoise`,
    sprite: 'sunny-village/granny-tortoise',
    lines: [
      msg`Hello, Mimi! Walk up to a rascal and win with math. Eight wins will open the Baron’s barn.`,
      msg`To add, make a ten first. For ${math`8 + 5`}, take 2 from the 5 to make 10. Then 3 more is 13.`,
      msg`A mistake is how a brain grows, dear. I have made them for 102 years!`,
      msg`The Baron was a sweet cub. Then he borrowed one spoon, and he never stopped.`,
    ],
  },
  {
    name: msg`Baker Hedgehog`,
    sprite: 'sunny-village/baker-hedgehog',
    lines: [
      msg`Doubles help me bake! I know ${math`6 + 6`} is 12. So ${math`6 + 7`} is just one more: 13.`,
      msg`I pack buns in trays of ten. 3 trays and 4 loose buns make 34.`,
      msg`The Baron took the numbers off my recipe. This cake has either 2 eggs or 200.`,
      msg`Why did the bun do so well in math? It was on a roll!`,
    ],
  },
  {
    name: msg`Postie Duckling`,
    sprite: 'sunny-village/postie-duckling',
    lines: [
      msg`To take away, you can count up! For ${math`13 − 9`}, hop from 9 to 13. That is 4 hops.`,
      msg`To round to the nearest ten, look at the ones. 47 is closer to 50 than to 40.`,
      msg`The Baron gets letters from a Professor Negativus. They smell of cold soup.`,
      msg`No house has a number now, so I gave all the mail to the pond.`,
    ],
  },
];
