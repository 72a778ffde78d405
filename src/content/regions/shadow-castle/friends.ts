import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Butler Wick`,
    sprite: 'shadow-castle/butler-wick',
    lines: [
      msg`Welcome, Miss Mimi! Follow the carpet and win eight battles. Then the Professor’s tower will open.`,
      msg`Parentheses go first. Next, multiply and divide from left to right. Last, add and subtract from left to right.`,
      msg`Do mind the order! ${math`2 + 3 × 4`} is 14, but ${math`(2 + 3) × 4`} is 20.`,
      msg`The Professor has had no visitors in years. I have worked so hard that I am nearly burned out.`,
    ],
  },
  {
    name: msg`Bookworm Bea`,
    sprite: 'shadow-castle/bookworm-bea',
    lines: [
      msg`On a number line, farther left means less. So ${math`−7`} is less than ${math`−2`}.`,
      msg`To subtract a negative, add its opposite. ${math`5 − (−3)`} is the same as ${math`5 + 3`}, which is 8.`,
      msg`The Professor is a chameleon. He used to be green, but he has been feeling blue for ages.`,
      msg`I read a book about negative numbers. It would stop at nothing, and then it kept going!`,
    ],
  },
  {
    name: msg`Chef Crumb`,
    sprite: 'shadow-castle/chef-crumb',
    lines: [
      msg`To find ${math`10%`}, divide by 10. ${math`10% of 80`} is 8, so ${math`30% of 80`} is three times that: 24.`,
      msg`My soup takes 2 onions for 3 carrots. For 12 carrots, multiply both by 4. That is 8 onions!`,
      msg`The Professor always eats alone, and he subtracts until his soup goes cold.`,
      msg`I give ${math`100%`} in this kitchen: ${math`20%`} cooking and ${math`80%`} tasting.`,
    ],
  },
];
