import type { BattleEvent, BattleRefusal, Manner } from '../battle/move';
import type { Topics } from '../learner/choose-question';
import type { Question } from '../questions/question';
import type { Way } from '../questions/skill';
import type { Random } from '../random';
import type { Adventure } from './adventure';
import type { Catalog } from './catalog';

/** What the rules need from outside a save. */
export interface Context extends Manner {
  catalog: Catalog;
  chooseQuestion(topics: Topics, random: Random, way: Way): Question;
}

/** Why a command was turned down. */
export type Refusal =
  | 'region-locked'
  | 'hard-mode-locked'
  | 'door-locked'
  | 'ending-locked'
  | 'no-such-enemy'
  | 'in-battle'
  | BattleRefusal;

/** One command being carried out. `adventure` is a private copy, so a verb changes it in place. */
export interface Move {
  adventure: Adventure;
  context: Context;
  random: Random;
  emit(event: BattleEvent): void;
}

/** A verb returns nothing when it is done, and otherwise says why not. */
export type MaybeRefusal = Refusal | undefined;
