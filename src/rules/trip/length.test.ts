import { expect, test } from 'vitest';
import { sampleSize } from '../../testing/sample-size';
import { TripDriver } from '../../testing/trip-driver';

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
