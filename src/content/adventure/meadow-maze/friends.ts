import type { Friend } from '../../../rules/adventure/catalog';

export const FRIENDS: readonly Friend[] = [
  {
    name: 'Gardener Mole',
    sprite: 'meadow-maze/gardener-mole',
    lines: [
      'Hello, Mimi! Find the rascals in my maze and win eight times. Then follow the pink path to the Count’s tree.',
      'I plant in equal rows. 3 rows of 4 tulips is 4 + 4 + 4. So 3 × 4 is 12.',
      'Turn a flower bed around, and it has just as many flowers. 3 × 8 and 8 × 3 are both 24.',
      'I planted one hedge. Then the Count moved in, and it multiplied!',
    ],
  },
  {
    name: 'Lucy Ladybug',
    sprite: 'meadow-maze/lucy-ladybug',
    lines: [
      'To multiply by 4, double twice! For 4 × 7, double 7 is 14, and double 14 is 28.',
      'With three numbers, pick the easy pair first. For 5 × 7 × 2, do 5 × 2. Then 10 × 7 is 70.',
      'Professor Negativus gave the Count some of the village’s numbers. He counts them all night long.',
      'Where do bugs eat their lunch? At the times tables!',
    ],
  },
  {
    name: 'Beekeeper Bear',
    sprite: 'meadow-maze/beekeeper-bear',
    lines: [
      'Break a big number apart. For 6 × 14, do 6 × 10 and 6 × 4. Then 60 + 24 is 84.',
      'Think in tens! 3 × 40 is 3 times 4 tens. That is 12 tens, or 120.',
      'The Count sends notes to a sphinx in the desert. She only ever answers in riddles.',
      'What is an owl’s favorite kind of math? Owl-gebra!',
    ],
  },
];
