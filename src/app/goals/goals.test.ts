import '../testing/page';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assignmentCode } from '../../rules/codes/codes';
import { DAY_MS } from '../../rules/learner/days';
import { ALL_DAYS } from '../../rules/reports/child-report';
import { classFile, deviceBackup, fileOf, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { SOME_TIME, someChild } from '../../testing/children';
import { enterCode } from '../codes/enter-code';
import { readClass, reportOn } from '../reports/reports';
import { answers, reopened, signsIn } from '../testing/tablet';
import { goalOf, leaveGoal, finishCheer, putAwayOldGoal } from './goals';

const WORK = { skills: ['add-within-20'], tables: [], level: null, pace: null, target: 5 };
const CODE = assignmentCode(WORK);
const onDay = (day) => vi.setSystemTime(SOME_TIME + day * DAY_MS);

async function onNewTablet(...files) {
  emptyDevice();
  await merge([fileOf([someChild({ answers: [] })]), ...files]);
  return signsIn('Zoë');
}

async function typesAndAnswers(session, right, code = CODE) {
  enterCode(session, code);
  await answers(session, right);
  return session;
}

/** The child's number and the teacher's, the latest lesson first. A teacher's "reached" is the goal's 5. */
async function numbers() {
  const { goals } = await reportOn((await readClass()).records, ALL_DAYS);
  const right = goalOf(await signsIn('Zoë'))?.right;
  return { child: right && Math.min(right, 5), teacher: goals.map(({ notYet }) => notYet[0]?.right ?? 5) };
}

beforeEach(() => onDay(0));
afterEach(() => vi.useRealTimers());

test('only the assigned work counts, and only while the goal lasts', async () => {
  const zoe = await onNewTablet();
  await answers(zoe, 1, { level: 2 });
  enterCode(
    zoe,
    assignmentCode({ ...WORK, skills: ['times-tables', 'add-within-20'], tables: [7], level: 2 }),
  );
  for (const no of [
    { level: 1 },
    { level: 2, skill: 'rounding' },
    { skill: 'times-tables', fact: '6x8', level: 2 },
    { level: 2, outcome: 'wrong' },
  ])
    await answers(zoe, 1, no);
  for (const yes of [{ skill: 'times-tables', fact: '2x7' }, { level: 3 }]) await answers(zoe, 1, yes);
  expect(await numbers()).toEqual({ child: 2, teacher: [2] });
  leaveGoal(zoe);
  await answers(zoe, 3, { level: 2 });
  expect(await numbers()).toEqual({ child: undefined, teacher: [2] });
});

test('answers dated next year do nothing for a new code', async () => {
  onDay(365);
  await answers(await onNewTablet(), 7);
  const ahead = await deviceBackup();
  onDay(0);
  await typesAndAnswers(await onNewTablet(ahead), 0);
  expect(await numbers()).toEqual({ child: 0, teacher: [0] });
});

test.each([-1, -20_000, 400])(
  'answers count where the clock jumps by %i days after the code',
  async (days) => {
    const zoe = await typesAndAnswers(await onNewTablet(), 0);
    onDay(days);
    await answers(zoe, 4);
    onDay(0);
    expect(await numbers()).toEqual({ child: 4, teacher: [4] });
  },
);

test('lucky taps amid mashing reach no goal', async () => {
  const zoe = await typesAndAnswers(await onNewTablet(), 0);
  for (let tap = 0; tap < 21; tap++)
    await answers(zoe, 1, { ms: 400, outcome: tap % 4 === 3 ? 'right' : 'wrong' });
  expect(await numbers()).toEqual({ child: 0, teacher: [0] });
});

test('the same code typed again goes on, even after another code or after leaving', async () => {
  const zoe = await typesAndAnswers(await onNewTablet(), 2);
  await typesAndAnswers(zoe, 1);
  expect(await numbers()).toEqual({ child: 3, teacher: [3] });
  await typesAndAnswers(zoe, 0, assignmentCode({ ...WORK, target: 10 }));
  leaveGoal(zoe);
  await typesAndAnswers(zoe, 1);
  expect(goalOf(await reopened(zoe))).toMatchObject({ code: CODE, right: 4 });
});

test.each([0, -9000, 365])('two tablets add up, with the second’s clock %i days off', async (days) => {
  await typesAndAnswers(await onNewTablet(), 2);
  const first = await deviceBackup();
  onDay(days);
  await typesAndAnswers(await onNewTablet(), 2);
  onDay(0);
  await merge([first]);
  const { child, teacher } = await numbers();
  expect([child, ...new Set(teacher)]).toEqual([4, 4]);
});

test('a code that was finished is a new goal on another day, also on a tablet that did not know', async () => {
  const zoe = await typesAndAnswers(await onNewTablet(), 5);
  await typesAndAnswers(zoe, 0);
  expect(goalOf(zoe).right).toBe(5);
  const monday = await deviceBackup();

  onDay(7);
  await typesAndAnswers(zoe, 1);
  expect(await numbers()).toEqual({ child: 1, teacher: [1, 5] });
  await typesAndAnswers(await onNewTablet(), 2);
  await merge([monday]);
  expect(await numbers()).toEqual({ child: 2, teacher: [2, 5] });
});

test('a class file tells how far a goal is, and its answers then count once', async () => {
  await typesAndAnswers(await onNewTablet(), 3);
  const [handedOut, backup] = [await classFile(), await deviceBackup()];
  const zoe = await onNewTablet(handedOut);
  expect(await numbers()).toEqual({ child: 3, teacher: [3] });
  await answers(zoe, 1);
  await merge([backup]);
  expect(await numbers()).toEqual({ child: 4, teacher: [4] });
});

test('a finished goal in a class file is finished', async () => {
  const zoe = await typesAndAnswers(await onNewTablet(), 5);
  finishCheer(zoe);
  await zoe.saver.save();
  expect(goalOf(await onNewTablet(await classFile()))).toMatchObject({
    right: 5,
    reached: true,
    celebrated: true,
  });
});

test.each([2, -5])('a goal is kept on the day that it is reached, and put away on day %i', async (day) => {
  const zoe = await typesAndAnswers(await onNewTablet(), 0);
  onDay(1);
  putAwayOldGoal(zoe);
  await answers(zoe, 5);
  putAwayOldGoal(zoe);
  expect(goalOf(zoe).reached).toBe(true);
  onDay(day);
  putAwayOldGoal(zoe);
  expect(goalOf(zoe)).toBeUndefined();
});
