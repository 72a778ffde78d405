import type { Friend } from '../../../rules/adventure/catalog';

export const FRIENDS: readonly Friend[] = [
  {
    name: 'Butler Wick',
    sprite: 'shadow-castle/butler-wick',
    lines: [
      'Welcome, Miss Mimi! Follow the carpet and win eight battles. Then the Professor’s tower will open.',
      'Parentheses go first. Next, multiply and divide from left to right. Last, add and subtract from left to right.',
      'Do mind the order! 2 + 3 × 4 is 14, but (2 + 3) × 4 is 20.',
      'The Professor has had no visitors in years. I have worked so hard that I am nearly burned out.',
    ],
  },
  {
    name: 'Bookworm Bea',
    sprite: 'shadow-castle/bookworm-bea',
    lines: [
      'On a number line, farther left means less. So −7 is less than −2.',
      'To subtract a negative, add its opposite. 5 − (−3) is the same as 5 + 3, which is 8.',
      'The Professor is a chameleon. He used to be green, but he has been feeling blue for ages.',
      'I read a book about negative numbers. It would stop at nothing, and then it kept going!',
    ],
  },
  {
    name: 'Chef Crumb',
    sprite: 'shadow-castle/chef-crumb',
    lines: [
      'To find 10%, divide by 10. 10% of 80 is 8, so 30% of 80 is three times that: 24.',
      'My soup takes 2 onions for 3 carrots. For 12 carrots, multiply both by 4. That is 8 onions!',
      'The Professor always eats alone, and he subtracts until his soup goes cold.',
      'I give 100% in this kitchen: 20% cooking and 80% tasting.',
    ],
  },
];
