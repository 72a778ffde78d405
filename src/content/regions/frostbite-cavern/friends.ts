import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Miner Walrus`,
    sprite: 'frostbite-cavern/miner-walrus',
    lines: [
      msg`Welcome, Mimi! Follow the snow to the rascals. Eight wins will open the dragon’s gate.`,
      msg`Cut the same gem into more equal parts, and each part is smaller. So ${math`1/8`} is less than ${math`1/4`}.`,
      msg`Multiply the top and the bottom by the same number, and the amount stays the same. Times 2 turns ${math`3/4`} into ${math`6/8`}.`,
      msg`Glacius froze your numbers and cracked them into pieces. Now all I dig up is halves!`,
    ],
  },
  {
    name: msg`Cocoa Bear`,
    sprite: 'frostbite-cavern/cocoa-bear',
    lines: [
      msg`Same bottoms? Add the tops and keep the bottom. ${math`2/5 + 1/5`} is ${math`3/5`} of a mug.`,
      msg`Different bottoms? Make them match first. ${math`1/2 + 1/3`} is ${math`3/6 + 2/6`}, and that is ${math`5/6`}.`,
      msg`Glacius used to cut every cake fairly. Then Professor Negativus told him to keep all the slices.`,
      msg`Cut my pie in 4 pieces, please. I could never eat 8!`,
    ],
  },
  {
    name: msg`Juggler Seal`,
    sprite: 'frostbite-cavern/juggler-seal',
    lines: [
      msg`The first place after the point counts tenths. So ${math`0.7`} is ${math`7/10`}. Two places make hundredths: ${math`0.25`} is ${math`25/100`}.`,
      msg`A longer decimal is not always bigger! ${math`0.5`} is the same as ${math`0.50`}, so it is more than ${math`0.45`}.`,
      msg`At night the bats fly to Shadow Castle. They say it is less than zero degrees in there.`,
      msg`Why did the decimal win the argument? It had a point!`,
    ],
  },
];
