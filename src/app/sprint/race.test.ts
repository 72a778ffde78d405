import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pageVisible } from '../../platform/page';
import { answerTo } from '../../rules/sprint/facts';
import { sprintIn } from '../../rules/sprint/record';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { someChild, someGoal } from '../../testing/children';
import { course, withBest } from '../../testing/sprints';
import { goalOf } from '../goals/goals';
import { Session } from '../players/session';
import { reopened } from '../testing/tablet';
import { COUNT_MS, FINISH_MS, Race } from './race';
import { sprintsOf, unfinishedRun } from './saved';

const { signal } = await vi.hoisted(() => import('@preact/signals'));
vi.mock('../../platform/page', () => ({ pageVisible: signal(true) }));
vi.mock('../sound/sounds', () => ({ playSound() {} }));

const wait = (ms) => vi.advanceTimersByTime(ms);
let race;

function starts(session, id, resumes = false) {
  race?.stop();
  race = new Race(session, course(id), resumes);
  wait(3 * COUNT_MS);
}

async function answers(times, { off = 0, ms = 2000 } = {}) {
  for (let left = times; left > 0; left--) {
    wait(ms);
    race.type(String(answerTo(race.fact.value) + off));
    race.check();
    await race.session.saver.save();
  }
}

const newSession = (edits = []) => Session.create(someChild({ edits }).player);

beforeEach(() => {
  emptyDevice();
  pageVisible.value = true;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
});
afterEach(async () => {
  race.stop();
  await race.session.saver.save();
  vi.useRealTimers();
});

test('a run lasts a minute, races the best, and takes its place only by beating it', async () => {
  const session = newSession();
  await session.saveGame('sprint', withBest('times-7', 5));
  for (const [right, best] of [
    [4, 5],
    [6, 6],
  ]) {
    starts(session, 'times-7');
    await answers(right, { ms: 30_000 / right });
    expect(race.ghost.value).toBe(3);
    wait(29_900);
    expect(race.step.value).toBe('running');
    wait(100 + FINISH_MS);
    expect(race.step.value).toBe('done');
    expect(sprintsOf(await reopened(session))).toMatchObject({
      run: null,
      bests: { 'times-7': { right: best } },
    });
  }
  expect(session.record.answers).toMatchObject(
    [4, 6].map((right) => ({ outcome: 'right', chosen: `${right}`, ms: 60_000 })),
  );
});

test('a miss counts once and waits for its answer to be typed, and nothing typed is no miss', async () => {
  starts(newSession(), 'add-10');
  const asked = race.fact.value;
  race.type('x');
  race.check();
  expect([race.wantsNumber.value, race.laps.value]).toEqual([true, []]);
  await answers(2, { off: 1 });
  expect([race.mending.value, race.fact.value]).toEqual([true, asked]);
  await answers(1);
  expect([race.mending.value, race.laps.value.length]).toEqual([false, 1]);
});

test('a hidden page stops the clock until the child goes on', async () => {
  starts(newSession(), 'divide-4');
  await answers(3);
  pageVisible.value = false;
  wait(600_000);
  pageVisible.value = true;
  race.resume();
  wait(3 * COUNT_MS);
  await answers(1);
  expect(race.laps.value.at(-1)).toMatchObject({ ms: 2000, at: 8000 });
});

test('with no clock it is twenty facts however long they take, and a kill loses none', async () => {
  starts(newSession(), 'add-5-untimed');
  await answers(12, { ms: 30_000 });
  starts(await reopened(race.session), 'add-5-untimed', true);
  await answers(7);
  expect(race.step.value).toBe('running');
  await answers(1);
  expect(race.session.record.answers.map((answer) => sprintIn(answer).laps.length)).toEqual([20]);
});

test('a new race puts an unfinished one’s facts into the record, and makes no best of it', async () => {
  starts(newSession(), 'add-10');
  await answers(4);
  starts(race.session, 'add-20');
  const session = await reopened(race.session);
  expect(session.record.answers).toMatchObject([{ skill: 'sprint-add-10', outcome: 'timeout', chosen: '4' }]);
  expect([unfinishedRun(session), sprintsOf(session).bests]).toEqual([undefined, {}]);
});

test('a plan counts real runs of its own facts, with a clock or without', async () => {
  const session = newSession([someGoal({ skills: [], game: { kind: 'sprint', topic: 'add-10' } })]);
  const counts = [];
  for (const [id, facts] of [
    ['add-10', 3],
    ['add-5', 3],
    ['add-10', 0],
    ['add-10-untimed', 20],
  ]) {
    starts(session, id);
    await answers(facts);
    wait(60_000);
    counts.push(goalOf(session).right);
  }
  expect(counts).toEqual([1, 1, 1, 2]);
});
