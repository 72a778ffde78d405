import { expect, test } from 'vitest';
import { someAnswer } from '../../testing/children';
import { sampleSize } from '../../testing/sample-size';
import { someLaps, someSprint } from '../../testing/sprints';
import { TripDriver } from '../../testing/trip-driver';
import { tempoOf } from './tempo';

async function trips(bot) {
  const driver = new TripDriver({ grade: 3, walks: false, ...bot });
  const reports = [];
  for (let left = sampleSize(1, 60); left > 0; left--) reports.push(await driver.playTrip());
  const mean = (of) => reports.reduce((sum, report) => sum + of(report), 0) / reports.length;
  return {
    minutes: mean(({ ms }) => ms / 60_000),
    math: mean(({ mathMs }) => mathMs) / mean(({ ms }) => ms),
  };
}

test.each([
  [12, 4000],
  [12, 14_000],
  [8, 7000],
  [18, 7000],
])(
  'a trip of %i minutes lasts about that long at %i ms an answer, and is mostly math',
  async (minutes, answerMs) => {
    const played = await trips({ minutes, answerMs });
    expect(Math.abs(played.minutes / minutes - 1)).toBeLessThan(sampleSize(0.25, 0.1));
    expect(played.math).toBeGreaterThanOrEqual(0.6);
  },
);

test('neither a Sprint’s minute nor a check-up’s misses shorten a trip', () => {
  const own = [0, 1, 2, 3].map((at) => someAnswer(at, { ms: 3000 }));
  const others = [
    someSprint(4, 'add-10', someLaps('add-10', 20)),
    someAnswer(5, { mode: 'check-up', outcome: 'wrong', ms: 30_000 }),
  ];
  expect(tempoOf([...own, ...others])).toEqual({ answerMs: 5000, right: 0.9 });
});
