import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TRIPS_IN_CHAPTER } from '../../../rules/trip/chapter';
import { STORY_TRIPS } from '../../../rules/trip/today';
import { plain } from '../../../rules/words/show';
import { REGIONS } from '../../islands';
import { loadChapter } from '.';
import { CHAPTERS } from './story';

const trips = CHAPTERS.flatMap(({ region, trips }) => trips.map((trip) => ({ region, ...trip })));
const slides = trips.flatMap(({ opening, closing }) => [...opening, ...closing]);
const timesEach = (ids) => [...new Set(ids)].map((id) => ids.filter((other) => other === id).length);

test('the story lasts the year, and then ends', async () => {
  expect(trips).toHaveLength(STORY_TRIPS);
  expect(await loadChapter(STORY_TRIPS / TRIPS_IN_CHAPTER)).toBeUndefined();
});

test('ten errands and eight regions come evenly, and no errand twice running', () => {
  const errands = trips.map(({ errand }) => errand);
  expect(timesEach(errands).sort()).toEqual([10, 10, ...Array(8).fill(11)]);
  expect(timesEach(CHAPTERS.map(({ region }) => region)).sort()).toEqual([4, 4, 4, 4, 5, 5, 5, 5]);
  expect(errands.filter((errand, at) => errand === errands[at - 1])).toEqual([]);
});

test('a boss who is named for a finale lives in that region', () => {
  for (const { finale, region } of trips.filter(({ finale }) => finale))
    expect(REGIONS.find(({ id }) => id === region).boss.id).toBe(finale);
});

test('every trip has a short scene at either end', () => {
  for (const { opening, closing } of trips) {
    expect(Math.min(opening.length, closing.length)).toBeGreaterThan(0);
    expect(opening.length + closing.length).toBeLessThanOrEqual(5);
  }
  expect(slides.map(({ text }) => plain(text)).filter(({ length }) => length > 120)).toEqual([]);
});

test('every picture is drawn, and everyone stays on the stage', () => {
  const actors = slides.flatMap(({ actors }) => actors);
  const sprites = new Set([
    ...slides.map(({ backdrop }) => backdrop),
    ...[...actors, ...CHAPTERS.flatMap(({ friend, keepsake }) => [friend, keepsake])].map(
      ({ sprite }) => sprite,
    ),
  ]);
  expect([...sprites].filter((sprite) => !existsSync(`assets/${sprite}.svg`))).toEqual([]);
  expect(
    actors.filter(({ x, size, lift }) => x < size / 2 || x + size / 2 > 100 || lift + size > 56),
  ).toEqual([]);
});

test('each chapter has a keepsake of its own', () => {
  expect(new Set(CHAPTERS.map(({ keepsake }) => keepsake.id)).size).toBe(CHAPTERS.length);
});
