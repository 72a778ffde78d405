import { expect, it } from 'vitest';
import { playYear } from './school-year';
import { pupilsOf, SHOP, yearTargets } from './year';

const missed = (years) => yearTargets(years).flatMap(({ name, met }) => (met ? [] : [name]));
const firstLessons = [];
for (const pupil of pupilsOf(4, 1)) firstLessons.push(await playYear(pupil, SHOP, 6));

it('has every kind of child in every grade at full size', () => {
  const kinds = pupilsOf(104, 1).map(({ grade, ahead, answerMs, type }) =>
    [grade, ahead, answerMs, type === 'tapper'].join(),
  );
  expect(new Set(kinds).size).toBe(104);
});

it('meets the targets that six lessons can show, and misses those that take a year', () => {
  // These two shares swing too much over so few answers to be held either way.
  const unsettled = /^(answers right|slow and two years behind)/;
  expect(missed(firstLessons).filter((name) => !unsettled.test(name))).toEqual([
    'at grade level: skills never met',
    'at grade level: major skills with under 3 reviews',
  ]);
});

it('reports a miss in every row of a bad year', () => {
  const bad = { dull: 1, boughtAtOnce: false, emptiedInWeek: 29, percentMath: 59, percentRight: 89 };
  const years = firstLessons.map((year) => ({ ...year, ...bad, shells: year.pupil.ahead < 0 ? 74 : 100 }));
  expect(missed(years)).toHaveLength(yearTargets(years).length);
});
