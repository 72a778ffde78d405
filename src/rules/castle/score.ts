import type { Score } from '../scores';
import { guessesByHalving } from './halving';
import { outcomeOf, type Difficulty, type Quest } from './quest';

const MULTIPLIERS: Record<Difficulty, number> = { easy: 1, medium: 2, hard: 3 };
/** A range that takes more guesses than 1 to 100 earns no more, and its extra guesses are free. */
const MOST_GUESSES_PAID = 7;

export function pointsFor({ range, difficulty, guesses }: Quest): number {
  const enough = guessesByHalving(range);
  const spared = Math.max(0, enough - guesses.length);
  const freeMisses = Math.max(0, enough - MOST_GUESSES_PAID);
  const misses = Math.max(0, guesses.length - 1 - freeMisses);
  const points = 100 * Math.min(enough, MOST_GUESSES_PAID) + 50 * spared - 20 * misses;
  return Math.max(10, points) * MULTIPLIERS[difficulty];
}

/** Only a win has a leaderboard entry. */
export function scoreFor(quest: Quest, now: number): Score | undefined {
  if (outcomeOf(quest) !== 'won') return undefined;
  return {
    id: quest.id,
    game: 'castle',
    board: quest.difficulty,
    name: quest.name,
    points: pointsFor(quest),
    tiebreak: quest.guesses.length,
    details: { ...quest.range },
    at: now,
  };
}
