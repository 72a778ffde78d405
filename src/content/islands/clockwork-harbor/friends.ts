import { msg } from '@lingui/core/macro';
import type { Friend } from '../../../rules/regions/region';
import { math } from '../../../rules/words/math';

export const FRIENDS: readonly Friend[] = [
  {
    name: msg`Skipper Otter`,
    sprite: 'clockwork-harbor/skipper-otter',
    lines: [
      msg`Ahoy, Mimi! Every clock here has stopped. Eight wins will open the clock tower.`,
      msg`Which rope is longer? Line up their ends first. On a ruler, start at 0.`,
      msg`Smaller units, bigger number! A foot is 12 inches, so 3 feet is ${math`3 × 12 = 36`} inches.`,
      msg`My boat goes 18 miles in 3 hours. ${math`18 ÷ 3 = 6`}, so that is 6 miles each hour.`,
      msg`I am three feet tall, but I have only two feet. Nobody can explain it!`,
    ],
  },
  {
    name: msg`Pearl Pelican`,
    sprite: 'clockwork-harbor/pearl-pelican',
    lines: [
      msg`Count the coins that are worth the most first. A quarter, a dime and a penny: 25, 35, 36 cents!`,
      msg`On my scales, the heavier side goes down. A kilogram of fish balances 1,000 grams.`,
      msg`A sale! ${math`25%`} off is one fourth off. So a fish for ${math`$8`} now costs ${math`$6`}.`,
      msg`Our wind-up whale spouts when you make a wish. She keeps the change.`,
      msg`Why do I never carry a purse? I put everything on my bill!`,
    ],
  },
  {
    name: msg`Minute Mouse`,
    sprite: 'clockwork-harbor/minute-mouse',
    lines: [
      msg`The short hand tells the hour. When the long hand points straight up, a new hour begins.`,
      msg`Count by fives for the long hand. When it points to the 4, that is 5, 10, 15, 20 minutes.`,
      msg`From ${math`2:40`} to ${math`3:15`}? Hop to the hour! It is 20 minutes, and then 15 more. That makes 35.`,
      msg`The Admiral stopped my clocks at snack time. I have had 400 snacks, and I miss my bed.`,
      msg`My clock was still hungry after lunch, so it asked for seconds!`,
    ],
  },
];
