import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Glow Firefly`,
    sprite: 'starlight-observatory/glow-firefly',
    lines: [
      msg`Good evening, Mimi! Someone has stirred up the stars. Eight wins will open the great dome.`,
      msg`I blink 2, 4, 6, 8 times. What comes next? Look at the jump! It is always 2 more, so 10.`,
      msg`An equal sign means that both sides are worth the same. So ${math`3 + 4 = 5 + 2`} is true.`,
      msg`Do the same to both sides! For ${math`2x + 3 = 11`}, take away 3, and then divide by 2. You get ${math`x = 4`}.`,
      msg`I am terrible at hide-and-seek, and nobody will tell me why.`,
    ],
  },
  {
    name: msg`Doctor Hoot`,
    sprite: 'starlight-observatory/doctor-owl',
    lines: [
      msg`Sort first, and then count. On a bar graph, the tallest bar has the most.`,
      msg`Read the key! If each moon on my chart means 5 nights, then 3 moons mean 15 nights.`,
      msg`I saw 2, 3 and 7 comets. The median is the middle one, 3. The mean shares them equally: ${math`12 ÷ 3 = 4`}.`,
      msg`Ursa was the best picture in the sky. Then she noticed that her tail looks like a ladle.`,
      msg`I asked ten owls, and all of them like to stay up late. Perhaps I should not ask only owls.`,
    ],
  },
  {
    name: msg`Lucky Axolotl`,
    sprite: 'starlight-observatory/lucky-axolotl',
    lines: [
      msg`Put your stars in pairs. If one is left with no partner, the number is odd.`,
      msg`Half of my spinner is yellow, and only a fourth is purple. So yellow is twice as likely.`,
      msg`A die has 6 faces, and 2 of them show more than 4. So the chance of that is ${math`2/6`}, or ${math`1/3`}.`,
      msg`Three heads in a row? A coin has no memory. The chance of heads is still ${math`1/2`}.`,
      msg`The chance that I am smiling is 1. My face came that way!`,
    ],
  },
];
