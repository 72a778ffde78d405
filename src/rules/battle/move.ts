import type { Marking } from '../learner/answer';
import type { Pace } from '../players/player';
import type { Question } from '../questions/question';
import type { Skill, Way } from '../questions/skill';
import type { Random } from '../random';
import type { Enemy } from '../regions/region';
import type { Battle, Fighter } from './battle';
import type { ItemId } from './items';
import type { Helper } from './powers';

/** How this child is asked. */
export interface Manner {
  pace: Pace;
  /** How questions are answered. The story's regions have choices unless the player asks for more. */
  way: Way;
  readAloud: boolean;
  /** A new player's first question waits, whatever the pace. */
  firstQuestion: boolean;
  /** The friend who follows Mimi. */
  helper?: Helper;
}

/** What a battle needs from the game that runs it. */
export interface Bout extends Manner {
  skills: readonly Skill[];
  hardMode: boolean;
  enemyOf(foe: Battle['foe']): Enemy;
  questionFrom(enemy: Enemy, random: Random): Question;
}

export type BattleEvent =
  | { type: 'battle-started' }
  | { type: 'question-asked' }
  | { type: 'answered'; marking: Marking }
  | { type: 'enemy-hit'; damage: number; fast: boolean }
  | { type: 'first-of-pair' }
  | { type: 'reshuffled' }
  | { type: 'enemy-healed'; amount: number }
  | { type: 'mimi-hit'; damage: number }
  | { type: 'hit-blocked' }
  | { type: 'hit-shielded' }
  | { type: 'enemy-missed' }
  | { type: 'mashed' }
  | { type: 'streak-began' }
  | { type: 'item-used'; item: ItemId }
  | { type: 'power-used' }
  | { type: 'won' }
  | { type: 'lost' }
  | { type: 'battle-left'; how: 'won' | 'beat-boss' | 'lost' | 'ran' };

export type BattleRefusal =
  | 'not-in-battle'
  | 'not-asking'
  | 'still-asking'
  | 'unfinished'
  | 'no-such-choice'
  | 'no-choices'
  | 'choices-moving'
  | 'time-remains'
  | 'none-left'
  | 'not-charged'
  | 'full-health'
  | 'already-working'
  | 'no-timer';

/** One command being carried out. `fighter` is the game's private copy, so a verb changes it in place. */
export interface Move {
  fighter: Fighter;
  bout: Bout;
  random: Random;
  emit(event: BattleEvent): void;
}

/** A verb returns nothing when it is done, and otherwise says why not. */
export type MaybeRefusal = BattleRefusal | undefined;
