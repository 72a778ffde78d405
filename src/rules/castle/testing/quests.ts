import fc from 'fast-check';
import type { Difficulty, Quest } from '../quest';

export function someQuest(changes: Partial<Quest> = {}): Quest {
  const range = { min: 1, max: 100 };
  return {
    id: 'quest',
    name: 'Zoë',
    range,
    difficulty: 'medium',
    secret: 37,
    guesses: [],
    gaveUp: false,
    ...changes,
  };
}

/** Quests of any size and place, with up to eight different guesses that all miss. */
export function questsWithMisses(difficulty: Difficulty): fc.Arbitrary<Quest> {
  const size = fc.oneof(fc.integer({ min: 2, max: 120 }), fc.integer({ min: 101, max: 500_000 }));
  const start = fc.oneof(fc.integer({ min: -100, max: 100 }), fc.integer({ min: -1_000_000, max: 500_000 }));
  return fc.tuple(start, size).chain(([min, count]) => {
    const range = { min, max: min + count - 1 };
    return fc
      .uniqueArray(fc.integer(range), { minLength: 2, maxLength: 9 })
      .map(([secret = min, ...guesses]) => someQuest({ difficulty, range, secret, guesses }));
  });
}
