import { readWhole, type NotWhole } from '../questions/typed';
import type { Random } from '../random';
import { guessesByHalving } from './halving';
import { legendShrinks } from './heat';
import { holds, type Span } from './spans';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const WIDEST_RANGE: Span = { min: -1_000_000, max: 1_000_000 };

/** What the player chooses before going in. */
export interface Challenge {
  name: string;
  range: Span;
  difficulty: Difficulty;
}

/** One game. Everything that the genie has said follows from it. */
export interface Quest extends Challenge {
  /** Its leaderboard entry takes this id, so one win is never listed twice. */
  id: string;
  secret: number;
  guesses: number[];
  gaveUp: boolean;
}

export type Outcome = 'playing' | 'won' | 'lost' | 'gave-up';

export type Refusal = { reason: NotWhole | 'outside' | 'over' } | { reason: 'repeated'; guess: number };

export function beginQuest(challenge: Challenge, id: string, random: Random): Quest {
  const { min, max } = challenge.range;
  return { ...challenge, id, secret: random.int(min, max), guesses: [], gaveUp: false };
}

export function guessesAllowed(difficulty: Difficulty, range: Span): number {
  const enough = guessesByHalving(range);
  if (difficulty === 'easy') return Infinity;
  if (difficulty === 'medium') return Math.max(10, enough + 3);
  return legendShrinks(range) ? enough + 2 : Math.max(5, enough);
}

export const attemptsLeft = ({ difficulty, range, guesses }: Quest) =>
  guessesAllowed(difficulty, range) - guesses.length;

export function outcomeOf(quest: Quest): Outcome {
  if (quest.guesses.includes(quest.secret)) return 'won';
  if (quest.gaveUp) return 'gave-up';
  return attemptsLeft(quest) > 0 ? 'playing' : 'lost';
}

/** The quest after a typed guess, or why it does not count as one. */
export function makeGuess(quest: Quest, typed: string): Quest | Refusal {
  if (outcomeOf(quest) !== 'playing') return { reason: 'over' };
  const guess = readWhole(typed);
  if (typeof guess === 'string') return { reason: guess };
  if (!holds(quest.range, guess)) return { reason: 'outside' };
  if (quest.guesses.includes(guess)) return { reason: 'repeated', guess };
  return { ...quest, guesses: [...quest.guesses, guess] };
}

export function giveUp(quest: Quest): Quest {
  return outcomeOf(quest) === 'playing' ? { ...quest, gaveUp: true } : quest;
}
