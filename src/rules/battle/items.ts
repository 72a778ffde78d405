import { MAX_HP, type Battle } from './battle';
import { strikeOutChoice } from './ask';
import type { Move, MaybeRefusal } from './move';

export const ITEM_IDS = ['sardine', 'yarn-ball', 'catnip', 'lucky-collar', 'fish-fossil'] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export const SARDINE_HP = 2;
export const FOSSIL_QUESTIONS = 3;

type Effect = (move: Move) => MaybeRefusal;

const whileAsking =
  (effect: (move: Move, battle: Battle) => MaybeRefusal): Effect =>
  (move) => {
    const { battle } = move.fighter;
    if (!battle) return 'not-in-battle';
    return battle.phase.name === 'asking' ? effect(move, battle) : 'not-asking';
  };

const charm = (name: 'catnip' | 'luckyCollar'): Effect =>
  whileAsking(({ fighter }) => {
    if (fighter.charms[name]) return 'already-working';
    fighter.charms[name] = true;
  });

const EFFECTS: Record<ItemId, Effect> = {
  sardine({ fighter }) {
    if (fighter.battle && fighter.battle.phase.name !== 'asking') return 'not-asking';
    if (fighter.hp === MAX_HP) return 'full-health';
    fighter.hp = Math.min(MAX_HP, fighter.hp + SARDINE_HP);
  },
  'yarn-ball': whileAsking(({ bout }, battle) => {
    if (bout.pace === 'no-timer') return 'no-timer';
    if (battle.yarnBall) return 'already-working';
    battle.yarnBall = true;
  }),
  catnip: charm('catnip'),
  'lucky-collar': charm('luckyCollar'),
  'fish-fossil': whileAsking((move, battle) => {
    if (move.fighter.charms.fishFossil > 0) return 'already-working';
    if (battle.question.input.kind !== 'choice') return 'no-choices';
    move.fighter.charms.fishFossil = FOSSIL_QUESTIONS;
    strikeOutChoice(move, battle);
  }),
};

/** An item that would do nothing is refused, and stays in the bag. */
export function applyItem(move: Move, { item }: { item: ItemId }): MaybeRefusal {
  if (move.fighter.inventory[item] === 0) return 'none-left';
  const refused = EFFECTS[item](move);
  if (refused) return refused;
  move.fighter.inventory[item]--;
  move.emit({ type: 'item-used', item });
}
