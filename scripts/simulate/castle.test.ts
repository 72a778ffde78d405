import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/rules/castle/quest';
import { createRandom } from '../../src/rules/random';
import { playLargeRanges, playSmallRanges } from './castle';

const notWon = (games) => games.filter((game) => outcomeOf(game) !== 'won');

test.each(['medium', 'hard'])('the solver wins %s for every secret in 2 to 100 numbers', (difficulty) => {
  const games = playSmallRanges(difficulty, createRandom(1));
  expect(games).toHaveLength(5049);
  expect(notWon(games)).toEqual([]);
});

test.each(['medium', 'hard'])('the solver wins %s in sampled larger ranges', (difficulty) => {
  const games = playLargeRanges(difficulty, 20, createRandom(1));
  expect(games).toHaveLength(200);
  expect(notWon(games)).toEqual([]);
});
