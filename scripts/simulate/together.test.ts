import { expect, test } from 'vitest';
import { absent, playRun, steady, tapper } from '../../src/testing/together-bots';
import { POOLED_SKILLS } from './question-pool';

const play = (first, second) => playRun([first, second], POOLED_SKILLS, 1);

test('a first grader and a seventh grader win, and give about the same', () => {
  const { won, damage } = play(steady(1), steady(7));
  expect(won).toBe(true);
  expect(Math.min(...damage) / (damage[0] + damage[1])).toBeGreaterThan(0.4);
});

test('one child alone does not win, and nor do two who tap at random', () => {
  expect(play(steady(7, 1), absent(7)).won).toBe(false);
  expect(play(tapper(1), tapper(7)).won).toBe(false);
});
