import { describe, expect, test } from 'vitest';
import { STORY_REGIONS } from '../../content/regions';
import { todayFormat } from '../../storage/trip/format';
import { SOME_TIME, someAnswer } from '../../testing/children';
import { TripDriver } from '../../testing/trip-driver';
import { someToday } from '../../testing/trips';
import { DAY_MS, dayAt } from '../learner/days';
import { Pupil, WRONG } from '../learner/testing/pupil';
import { hasNeverFought } from './battles';
import { newToday, setOut } from './plan';
import { play } from './play';
import { TODAY_PROGRESS } from './today';
import { lessonSkill, reviewSkills } from './topics';

const ERRANDS = ['a', 'b', 'c', 'd', 'e'];
const chapter = { region: 'meadow-maze', trips: [{ errand: 'a' }, { errand: 'b' }, {}] };

const setsOut = (today, at, changes = {}) =>
  setOut(today, {
    seed: at % 9973,
    now: { at, date: dayAt(at) },
    minutes: 12,
    grade: 3,
    chapter,
    errands: ERRANDS,
    regions: STORY_REGIONS,
    ...changes,
  });

/** The episodes of trips that are begun at these times, and each finished. */
function episodesAt(...times) {
  let today = newToday();
  return times.map((at) => {
    const { trip, ...rest } = setsOut(today, at);
    today = { ...rest, story: rest.story + Number(trip.episode !== null), trip: null };
    return trip.episode;
  });
}

test('a child’s first battle question is their first, whatever they were asked before it', () => {
  const today = newToday();
  const asked = ['check-up', 'trip'].map((mode, at) => someAnswer(at, { mode }));
  expect(hasNeverFought({ ...today, battle: { answered: 0 } }, asked)).toBe(true);
  expect(hasNeverFought({ ...today, battle: { answered: 1 } }, asked)).toBe(false);
  expect(hasNeverFought({ ...today, stats: { ...today.stats, battlesWon: 1 } }, asked)).toBe(false);
  expect(hasNeverFought(today, [someAnswer(0, { mode: 'adventure' })])).toBe(false);
});

describe('the next trip', () => {
  test('only a day’s first moves the story on, however long the child was away', () => {
    expect(
      episodesAt(SOME_TIME, SOME_TIME + 1e6, SOME_TIME + 40 * DAY_MS, SOME_TIME + 40 * DAY_MS + 1),
    ).toEqual([0, null, 1, null]);
  });

  test('a clock that jumps ahead, comes back or starts from nothing does not hold the story up', () => {
    expect(episodesAt(SOME_TIME + 4000 * DAY_MS, SOME_TIME, 90_000, 60_000, 800_000)).toEqual([
      0,
      1,
      2,
      3,
      null,
    ]);
  });

  test('goes where its chapter says, and after the ending is an errand alone', () => {
    expect(setsOut(newToday(), SOME_TIME).trip).toMatchObject({
      region: 'meadow-maze',
      errand: 'a',
      episode: 0,
    });
    expect(setsOut(newToday(), SOME_TIME, { chapter: undefined }).trip.episode).toBeNull();
  });

  test('never has the errand of the trip before, and leaves the story the one that it needs', () => {
    let today = newToday();
    const trips = Array.from({ length: 60 }, (_, at) => {
      today = setsOut(today, SOME_TIME + Math.floor(at / 3) * DAY_MS + at);
      today.story += Number(today.trip.episode !== null);
      return today.trip;
    });
    expect(trips.filter(({ errand }, at) => errand === trips[at - 1]?.errand)).toEqual([]);
    expect(new Set(trips.map(({ errand }) => errand)).size).toBe(ERRANDS.length);
    expect(
      trips.filter(({ episode, errand }) => episode !== null && episode % 3 === 0 && errand !== 'a'),
    ).toEqual([]);
  });

  test.each([
    [8, 5],
    [12, 6],
    [18, 7],
  ])('of %i minutes has %i stops, of every kind, and no two battles together', (minutes, count) => {
    for (let seed = 0; seed < 30; seed++) {
      const { stops } = setsOut(newToday(), SOME_TIME, { minutes, seed }).trip;
      expect([stops.length, new Set(stops).size, stops.at(-1)]).toEqual([count, 5, 'finale']);
      expect(stops.join()).not.toMatch(/battle,(battle|finale)/);
    }
  });
});

describe('what is asked', () => {
  test('the visitor brings what is due first, and the lesson is for a skill that the child has not met', async () => {
    const pupil = new Pupil(3).answers({ skill: 'equal-groups' }, 3).answers(WRONG).waits(1);
    const child = {
      ...new TripDriver({ grade: 3 }).context,
      learner: pupil.learner,
      record: pupil.record,
      now: pupil.now,
    };
    expect(reviewSkills(child).map(({ id }) => id)).toEqual(['times-tables', 'equal-groups']);
    expect(pupil.learner.skills.has(lessonSkill(child).id)).toBe(false);
  });

  test('a teacher’s work is all that is asked, at its level, and with the hands', async () => {
    const goal = { skills: ['five-minutes'], tables: [], level: 2, pace: null, target: 50 };
    const { answers } = await new TripDriver({
      grade: 2,
      goal,
      minutes: 8,
      answerMs: 14_000,
      walks: false,
    }).playTrip();
    expect(new Set(answers.map(({ skill, level }) => `${skill} ${level}`))).toEqual(
      new Set(['five-minutes 2']),
    );
    expect(answers.some(({ kind }) => kind !== 'choice')).toBe(true);
  });
});

test('a trip that is stored and read back after every command plays as one that never stopped', async () => {
  const bot = { grade: 1, minutes: 8, answerMs: 14_000, seed: 5 };
  const [steady, killed] = await Promise.all([new TripDriver(bot).begin(), new TripDriver(bot).begin()]);
  while (steady.trip.stage !== 'ending') {
    steady.step();
    killed.step().today = todayFormat.read(JSON.parse(JSON.stringify(todayFormat.write(killed.today)))).value;
  }
  expect(killed.today).toEqual(steady.today);
  expect(steady.trip.asked).toBe(steady.record.length);
});

test('an enemy keeps its bruises when Mimi runs, and no stop can be left unfinished', async () => {
  const driver = new TripDriver({ grade: 3, knows: () => 1, walks: false });
  driver.today = someToday({ leg: 2 });
  const { enemyHp } = (await driver.begin()).step().step().step().today.battle;
  expect(enemyHp).toBeLessThan(driver.trip.foe.hp);
  expect(driver.send({ type: 'run-away' }).step().today.battle.enemyHp).toBe(enemyHp);
  for (const type of ['begin-stop', 'leave-room', 'go-on', 'end-scene', 'go-home'])
    expect(play(driver.today, { type }, driver.context).refused, type).toBeDefined();
});

test('saves that were played apart keep the further story, every errand and the fuller bag', () => {
  const here = { ...someToday(), story: 4, errands: ['a', 'b'] };
  const there = { ...newToday(), story: 7, errands: ['b', 'c'], inventory: { ...here.inventory, catnip: 2 } };
  expect(TODAY_PROGRESS.join(here, there)).toMatchObject({
    story: 7,
    errands: ['c', 'a', 'b'],
    inventory: { catnip: 2 },
    trip: here.trip,
  });
});
