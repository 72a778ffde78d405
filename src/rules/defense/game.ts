import type { Marking } from '../learner/answer';
import type { Point } from '../point';
import type { Question } from '../questions/question';
import type { QuizSource } from '../quiz/source';
import type { Random } from '../random';
import type { Catalog, Power } from './catalog';
import type { Enemy, Field } from './field/field';
import type { DefenderId, Fought, QuizRecord, Run } from './run';

/** A run as it is played. */
export interface LiveRun {
  run: Run;
  record: QuizRecord;
  /** From the start of a round to its end. It is never saved. */
  field: Field | null;
  /** While a round is fought: the run as it began, and what the player has done since. */
  fight?: { from: Run; orders: Fought['orders'] };
}

/** Makes a question for the child as they are at this moment. */
export type MathSource = (random: Random) => Question;

export type Source = QuizSource | MathSource;

export interface Context {
  catalog: Catalog;
  /** `null` in Arcade Mode. */
  source: Source | null;
}

export interface StreakBonus {
  streak: number;
  hearts: number;
  coins: number;
}

export type DefenseEvent =
  | { type: 'built' | 'upgraded'; spot: number }
  | { type: 'sold'; spot: number; coins: number }
  | { type: 'round-started' | 'won' | 'over' }
  | { type: 'boss-appeared'; enemy: Enemy }
  | { type: 'threw'; spot: number; toward: Point }
  | { type: 'splashed'; by: DefenderId; at: Point; reach: number }
  /** `amount` counts the coins taken, or those who were healed, made, shielded, frozen or weakened. */
  | { type: 'power-used'; enemy: Enemy; power: Power; amount: number }
  | { type: 'beaten'; enemy: Enemy; coins: number }
  | { type: 'got-in'; enemy: Enemy; hearts: number }
  | { type: 'round-finished'; round: number; coins: number }
  | { type: 'marked'; marking: Marking }
  | { type: 'streak-paid'; bonus: StreakBonus }
  | { type: 'boss-weakened' };

export type Refusal =
  | 'not-now'
  | 'no-such-spot'
  | 'spot-taken'
  | 'nobody-there'
  | 'top-level'
  | 'too-few-coins';

/** A game that may be changed in place, and where to tell what happens to it. */
export interface Move extends LiveRun, Context {
  events: DefenseEvent[];
}

export type MaybeRefusal = Refusal | undefined;
