import * as v from 'valibot';
import { MAX_HP, type Battle } from '../../rules/battle/battle';
import { ITEM_IDS } from '../../rules/battle/items';
import { count, upTo } from '../format';
import { fits, response } from '../questions/input';
import { question } from '../questions/question';

export const stars = v.picklist([0, 1, 2, 3]);
const choiceIndex = upTo(3);

const battle = v.object({
  foe: v.union([count, v.literal('boss')]),
  enemyHp: count,
  question,
  struckOut: v.nullable(choiceIndex),
  reshuffledAt: v.nullable(count),
  firstOfPair: v.nullable(v.picklist(['fast', 'slow'])),
  phase: v.variant('name', [
    v.object({
      name: v.literal('asking'),
      begun: v.optional(v.object({ response, spentMs: count, helped: v.boolean() })),
    }),
    v.object({ name: v.literal('marked'), chosen: response }),
    v.object({
      name: v.literal('won'),
      stars,
      drop: v.nullable(v.picklist(ITEM_IDS)),
      firstBossWin: v.boolean(),
    }),
    v.object({ name: v.literal('lost'), lifeSpent: v.boolean() }),
  ]),
  answered: count,
  correct: count,
  hastyMisses: count,
  yarnBall: v.boolean(),
});

function responseFits({ question, phase }: Battle): boolean {
  if (phase.name === 'asking') return fits(question, phase.begun?.response ?? null);
  return phase.name !== 'marked' || fits(question, phase.chosen);
}

/** The fields that any game with battles stores. */
export const FIGHTER = {
  hp: upTo(MAX_HP),
  streak: count,
  inventory: v.object({
    sardine: count,
    'yarn-ball': count,
    catnip: count,
    'lucky-collar': count,
    'fish-fossil': count,
  }),
  charms: v.object({ catnip: v.boolean(), luckyCollar: v.boolean(), fishFossil: count }),
  help: v.optional(v.object({ charge: count, shield: count, pounce: count })),
  battle: v.nullable(
    v.pipe(
      battle,
      v.check((battle) => responseFits(battle)),
    ),
  ),
  stats: v.object({
    answered: count,
    correct: count,
    answerMs: count,
    bestStreak: count,
    battlesWon: count,
    battlesLost: count,
    perfectBattles: count,
  }),
};
