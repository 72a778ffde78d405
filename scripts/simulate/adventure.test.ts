import { expect, test } from 'vitest';
import { masherWins, playThrough } from './adventure-bot';

test.each([
  [0.8, 250],
  [0.6, 450],
  [0.5, 900],
])('bots that are right %s of the time walk and fight to the end within %s questions', (chance, within) => {
  for (let seed = 0; seed < 4; seed++) {
    const { questions, mathSeconds, otherSeconds } = playThrough(seed, chance);
    expect(questions).toBeLessThanOrEqual(within);
    expect(mathSeconds).toBeGreaterThan(otherSeconds);
  }
});

test('random taps beat the weakest boss under 2% of the time', () => {
  const wins = Array.from({ length: 1000 }, (_, seed) => masherWins('sunny-village', seed)).filter(Boolean);
  expect(wins.length).toBeLessThan(20);
});
