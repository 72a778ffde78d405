import type { Response } from '../questions/kinds';
import type { Question } from '../questions/question';
import type { ItemId } from './items';
import { NO_STATS, type Stats } from './stats';

export const MAX_HP = 12;

export type Stars = 0 | 1 | 2 | 3;

export type Phase =
  | { name: 'asking'; begun?: Begun }
  /** `chosen` is `null` after a time-out. */
  | { name: 'marked'; chosen: Response | null }
  | { name: 'won'; stars: Stars; drop: ItemId | null; firstBossWin: boolean }
  | { name: 'lost'; lifeSpent: boolean };

/** An answer that was half made when the battle was paused. It earns no speed bonus. */
export interface Begun {
  response: Response;
  spentMs: number;
  helped: boolean;
}

export interface Battle {
  /** The boss, or a number by which the game knows the enemy. */
  foe: number | 'boss';
  enemyHp: number;
  question: Question;
  /** The wrong choice that a Fish Fossil has struck out. */
  struckOut: number | null;
  /** When this question's choices changed places, in milliseconds from its start. */
  reshuffledAt: number | null;
  /** The right answer that waits for a second, where the enemy asks in pairs. */
  firstOfPair: 'fast' | 'slow' | null;
  phase: Phase;
  answered: number;
  correct: number;
  hastyMisses: number;
  yarnBall: boolean;
}

/** Mimi as a battle knows her. The save of any game with battles holds these fields. */
export interface Fighter {
  hp: number;
  streak: number;
  inventory: Record<ItemId, number>;
  /** Used items whose effect is still to come. They carry from one battle to the next. */
  charms: { catnip: boolean; luckyCollar: boolean; fishFossil: number };
  /** The follower's charge, the hits that it will block and the damage that it will add. They carry on too. */
  help?: { charge: number; shield: number; pounce: number };
  battle: Battle | null;
  stats: Stats;
}

export const newFighter = (): Fighter => ({
  hp: MAX_HP,
  streak: 0,
  inventory: { sardine: 0, 'yarn-ball': 0, catnip: 0, 'lucky-collar': 0, 'fish-fossil': 0 },
  charms: { catnip: false, luckyCollar: false, fishFossil: 0 },
  battle: null,
  stats: { ...NO_STATS },
});
