import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Auntie Camel`,
    sprite: 'desert-dunes/auntie-camel',
    lines: [
      msg`Welcome, Mimi! Follow the stones and beat the rascals. Eight wins will open the pyramid.`,
      msg`To divide, think of times. For ${math`42 ÷ 6`}, ask: 6 times what is 42? It is 7!`,
      msg`I have 14 jars, and a basket holds 4. Three baskets leave 2 jars out, so I need 4 baskets.`,
      msg`We shared everything here, until the Diviner took our numbers. Now I can’t even split a banana!`,
    ],
  },
  {
    name: msg`Splash Hippo`,
    sprite: 'desert-dunes/splash-hippo',
    lines: [
      msg`Share 17 dates among 5 friends. Each gets 3, and 2 are left over. So ${math`17 ÷ 5 = 3 R 2`}.`,
      msg`A remainder is always less than the number you divide by. If yours is not, share again!`,
      msg`The stone cat pours one jar into three equal streams. She has been fair for 3,000 years.`,
      msg`Why do I love remainders? Because leftovers are my favorite meal!`,
    ],
  },
  {
    name: msg`Digger Meerkat`,
    sprite: 'desert-dunes/digger-meerkat',
    lines: [
      msg`Dig a big number up in pieces! For ${math`84 ÷ 4`}, do ${math`80 ÷ 4 = 20`} and ${math`4 ÷ 4 = 1`}. That makes 21.`,
      msg`Multiply to check. Is ${math`618 ÷ 6`} really 13? No, ${math`13 × 6`} is only 78. Keep the zero: it is 103.`,
      msg`I dug up a note: “Guard these numbers well. The dragon has more. Signed, Negativus.”`,
      msg`Why is Mummy Cat always late? She gets wrapped up in her work!`,
    ],
  },
];
