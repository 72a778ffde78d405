import type { Friend } from '../../../rules/adventure/catalog';

export const FRIENDS: readonly Friend[] = [
  {
    name: 'Miner Walrus',
    sprite: 'frostbite-cavern/miner-walrus',
    lines: [
      'Welcome, Mimi! Follow the snow to the rascals. Eight wins will open the dragon’s gate.',
      'Cut the same gem into more equal parts, and each part is smaller. So 1/8 is less than 1/4.',
      'Multiply the top and the bottom by the same number, and the amount stays the same. Times 2 turns 3/4 into 6/8.',
      'Glacius froze your numbers and cracked them into pieces. Now all I dig up is halves!',
    ],
  },
  {
    name: 'Cocoa Bear',
    sprite: 'frostbite-cavern/cocoa-bear',
    lines: [
      'Same bottoms? Add the tops and keep the bottom. 2/5 + 1/5 is 3/5 of a mug.',
      'Different bottoms? Make them match first. 1/2 + 1/3 is 3/6 + 2/6, and that is 5/6.',
      'Glacius used to cut every cake fairly. Then Professor Negativus told him to keep all the slices.',
      'Cut my pie in 4 pieces, please. I could never eat 8!',
    ],
  },
  {
    name: 'Juggler Seal',
    sprite: 'frostbite-cavern/juggler-seal',
    lines: [
      'The first place after the point counts tenths. So 0.7 is 7/10. Two places make hundredths: 0.25 is 25/100.',
      'A longer decimal is not always bigger! 0.5 is the same as 0.50, so it is more than 0.45.',
      'At night the bats fly to Shadow Castle. They say it is less than zero degrees in there.',
      'Why did the decimal win the argument? It had a point!',
    ],
  },
];
