import { msg, plural } from '@lingui/core/macro';
import { strengthOf, type Helper, type Power } from '../../rules/battle/powers';
import type { Message } from '../../rules/words/text';

export const POWERS: Record<Power, { name: Message; sprite: string; describe(strength: number): Message }> = {
  heal: {
    name: msg`Healing Hug`,
    sprite: 'shared/heart',
    describe: (hp) => {
      const hearts = hp / 2;
      return msg`Gives back ${plural(hearts, { one: '# heart', other: '# hearts' })}.`;
    },
  },
  shield: {
    name: msg`Shield`,
    sprite: 'friends/shield',
    describe: (hits) => msg`Blocks ${plural(hits, { one: '# hit', other: '# hits' })}.`,
  },
  pounce: {
    name: msg`Big Pounce`,
    sprite: 'friends/pounce',
    describe: (damage) => msg`Your next hit does ${damage} more damage.`,
  },
};

export const describePower = (helper: Helper) => POWERS[helper.power].describe(strengthOf(helper));
