import type { Friend } from '../../../rules/adventure/catalog';

export const FRIENDS: readonly Friend[] = [
  {
    name: 'Auntie Camel',
    sprite: 'desert-dunes/auntie-camel',
    lines: [
      'Welcome, Mimi! Follow the stones and beat the rascals. Eight wins will open the pyramid.',
      'To divide, think of times. For 42 ÷ 6, ask: 6 times what is 42? It is 7!',
      'I have 14 jars, and a basket holds 4. Three baskets leave 2 jars out, so I need 4 baskets.',
      'We shared everything here, until the Diviner took our numbers. Now I can’t even split a banana!',
    ],
  },
  {
    name: 'Splash Hippo',
    sprite: 'desert-dunes/splash-hippo',
    lines: [
      'Share 17 dates among 5 friends. Each gets 3, and 2 are left over. So 17 ÷ 5 = 3 R 2.',
      'A remainder is always less than the number you divide by. If yours is not, share again!',
      'The stone cat pours one jar into three equal streams. She has been fair for 3,000 years.',
      'Why do I love remainders? Because leftovers are my favorite meal!',
    ],
  },
  {
    name: 'Digger Meerkat',
    sprite: 'desert-dunes/digger-meerkat',
    lines: [
      'Dig a big number up in pieces! For 84 ÷ 4, do 80 ÷ 4 = 20 and 4 ÷ 4 = 1. That makes 21.',
      'Multiply to check. Is 618 ÷ 6 really 13? No, 13 × 6 is only 78. Keep the zero: it is 103.',
      'I dug up a note: “Guard these numbers well. The dragon has more. Signed, Negativus.”',
      'Why is Mummy Cat always late? She gets wrapped up in her work!',
    ],
  },
];
