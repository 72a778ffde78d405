import '../testing/page';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { assignmentCode } from '../../rules/codes/codes';
import { DAY_MS } from '../../rules/learner/days';
import { addWork, removeWork, setGroup, setLock, withIds } from '../../rules/plans/changes';
import { classesOf, groupsOf, piecesOf, SAVED, workIn } from '../../rules/plans/plan';
import { someWork } from '../../rules/plans/work';
import { wayToPlay } from '../../rules/players/way-to-play';
import { childAssignments } from '../../rules/reports/child-assignments';
import { ALL_DAYS } from '../../rules/reports/child-report';
import { classFile, deviceBackup, everything, fileOf, merge } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { SOME_TIME } from '../../testing/children';
import { addPlayers, changePlayers, changeSupports } from '../classroom/roster';
import { enterCode } from '../codes/enter-code';
import { finishCheer, goalOf } from '../goals/goals';
import { finishedRun } from '../goals/runs';
import { addPlayer } from '../players/players';
import { loadRoster } from '../players/roster';
import { readClass, reportOn } from '../reports/reports';
import { answers, playerNamed, signsIn, storedRoster } from '../testing/tablet';
import { planHelp } from './help';
import { keeperOfPlans, plans, today } from './keeper';
import { hasPlans } from './locks';
import { changePlans, clearClass, moveClassUp, newId } from './plans';

const [ADDING, TAKING, TABLES] = ['add-within-20', 'subtract-within-20', 'times-tables'].map((id) =>
  someWork([id], 5),
);
const GAME = { ...someWork([], 2), game: { kind: 'race', topic: 'any' } };
const CODE = assignmentCode(TAKING);
const keeper = keeperOfPlans(({ game }) => game.kind === 'race');

const onDay = (day) => vi.setSystemTime(SOME_TIME + day * DAY_MS);
const enroll = (grade, ...names) => addPlayers(names.map((name) => ({ name, grade })));
const theClass = (all = plans.value) => classesOf(all)[0];
const plan = (work, id) => changePlans((all) => addWork(all, id ?? theClass(all), withIds(work, newId)));
const lock = (game, how, id) => changePlans((all) => setLock(id ?? theClass(all), game, how));

async function group(id, ...names) {
  const members = await Promise.all(names.map(playerNamed));
  await changePlans((all) => setGroup(all, id, { name: id, class: theClass(all) }, members));
}

async function onNewTablet(...files) {
  emptyDevice();
  await merge(files);
  await loadRoster();
}

async function atTitle(name) {
  const session = await signsIn(name);
  keeper.follow(session);
  await session.saver.save();
  return session;
}

const getsRight = (session, times) =>
  answers(session, times, { skill: goalOf(session).skills[0], fact: '7x8' });

async function finishes(session) {
  await getsRight(session, goalOf(session).target - goalOf(session).right);
  finishCheer(session);
  keeper.follow(session);
  await session.saver.save();
}

beforeEach(async () => {
  emptyDevice();
  onDay(0);
  await enroll(3, 'Ana', 'Ben');
});
afterEach(() => vi.useRealTimers());

test('a class file takes each child through their own work, their group’s and the class’s, each from its first day', async () => {
  expect(hasPlans.value).toBe(false);
  await plan([{ ...TAKING, from: today() + 2 }, ADDING]);
  await group('reds', 'Ana');
  await plan([TABLES], 'reds');
  await plan([TAKING], (await playerNamed('Ana')).id);
  await onNewTablet(await classFile());
  expect(hasPlans.value).toBe(true);

  const [ana, asked] = [await atTitle('Ana'), []];
  for (let goal = goalOf(ana); goal; goal = goalOf(ana)) {
    asked.push(goal.skills);
    await finishes(ana);
  }
  expect(asked).toEqual([TAKING.skills, TABLES.skills, ADDING.skills]);
  expect(goalOf(await atTitle('Ben')).skills).toEqual(ADDING.skills);
  onDay(2);
  expect(goalOf(await atTitle('Ana'))).toMatchObject({ skills: TAKING.skills, right: 0 });
});

test('a piece adds up across tablets, and keeps its count when the teacher changes it', async () => {
  await plan([ADDING]);
  const [file, backups] = [await classFile(), []];
  for (const day of [400, -3]) {
    await onNewTablet(file);
    onDay(day);
    await getsRight(await atTitle('Ana'), 2);
    backups.push(await deviceBackup());
  }
  await onNewTablet(...backups);
  const [piece] = piecesOf(plans.value, theClass());
  for (const target of [10, 5]) {
    await changePlans(() => ({ work: { [piece.id]: { ...workIn(piece), target } } }));
    expect(goalOf(await atTitle('Ana'))).toMatchObject({ right: 4, target, reached: false });
  }
  await changePlans(() => removeWork([piece]));
  await merge([file]);
  await loadRoster();
  expect(goalOf(await atTitle('Ana'))).toBeUndefined();
});

test('a code comes first and opens nothing, and the plan’s work opens a game for that day only', async () => {
  await plan([ADDING, TABLES]);
  await lock('arcade', 'after-work');
  await lock('castle', 'shut');
  const ana = await atTitle('Ana');
  const locks = () => ['arcade', 'castle', 'village'].map((game) => keeper.lockOn(ana, game));
  await getsRight(ana, 2);
  enterCode(ana, CODE);
  keeper.follow(ana);
  expect(goalOf(ana).code).toBe(CODE);
  await finishes(ana);
  expect(locks()).toEqual(['after-work', 'shut', 'open']);
  expect(goalOf(ana)).toMatchObject({ skills: ADDING.skills, right: 2 });
  await finishes(ana);
  expect(locks()).toEqual(['open', 'shut', 'open']);
  onDay(1);
  expect(locks()).toEqual(['after-work', 'shut', 'open']);
});

test('a day’s work is 20 right in a long piece, or on trips where nothing is due', async () => {
  await lock('arcade', 'after-work');
  await group('reds', 'Ana');
  await plan([{ ...ADDING, target: 100 }], 'reds');
  const [ana, ben] = [await atTitle('Ana'), await atTitle('Ben')];
  const locks = () => [ana, ben].map((child) => keeper.lockOn(child, 'arcade'));
  await answers(ben, 20);
  const [marking] = ben.record.answers;
  for (let count = 0; count < 20; count++) {
    expect(locks()).toEqual(['after-work', 'after-work']);
    for (const child of [ana, ben]) child.recordAnswer(marking, 'trip');
  }
  expect(locks()).toEqual(['open', 'open']);
});

test('the narrowest lock holds, and a player made on a class tablet gets the strictest and the class’s work', async () => {
  await plan([ADDING]);
  await group('reds', 'Ana');
  await lock('arcade', 'shut');
  await lock('arcade', 'open', 'reds');
  await lock('castle', 'shut', 'reds');
  await onNewTablet(await classFile());
  await addPlayer({ name: 'New', cat: 1, outfit: 1, grade: 1 });
  const children = [await atTitle('Ana'), await atTitle('Ben'), await atTitle('New')];
  expect(children.map((child) => ['arcade', 'castle'].map((game) => keeper.lockOn(child, game)))).toEqual([
    ['open', 'shut'],
    ['shut', 'open'],
    ['shut', 'shut'],
  ]);
  expect(goalOf(children[2]).skills).toEqual(ADDING.skills);
});

test('two classes on one tablet keep their own plans, also for a child who came later', async () => {
  await plan([ADDING]);
  await enroll(3, 'Cy');
  const ours = await classFile();
  emptyDevice();
  await enroll(5, 'Dee');
  await plan([TABLES]);
  await onNewTablet(ours, await classFile());
  expect([goalOf(await atTitle('Cy')).skills, goalOf(await atTitle('Dee')).skills]).toEqual([
    ADDING.skills,
    TABLES.skills,
  ]);
});

test('a game’s work counts runs, and work that this version cannot ask is passed over and kept', async () => {
  const newer = { 'plan:work:new': { value: { ...ADDING, music: true }, by: 'teacher', count: 1 } };
  await changePlans((all) => ({ place: { new: { plan: theClass(all), order: -1 } } }));
  await merge([fileOf([], { kind: 'settings', settings: newer })]);
  await plan([someWork(['calculus'], 5), { ...GAME, game: { kind: 'chess', topic: '' } }, GAME]);
  await lock('arcade', 'after-work');
  const ana = await atTitle('Ana');
  for (const kind of ['race', 'chess', 'race']) {
    expect(keeper.lockOn(ana, 'arcade')).toBe('after-work');
    await ana.edit(finishedRun(kind));
  }
  expect([goalOf(ana).right, keeper.lockOn(ana, 'arcade')]).toEqual([2, 'open']);
  expect((await everything()).settings).toMatchObject(newer);
});

test('work can ask for typed answers, except of a child whose support is choices only', async () => {
  await plan([{ ...ADDING, way: 'number' }]);
  await changeSupports([(await playerNamed('Ben')).id], { answers: 'choice' });
  const ways = [await atTitle('Ana'), await atTitle('Ben')].map(({ player }) => wayToPlay(player.value));
  expect(ways).toMatchObject([
    { answers: 'number', inBattles: 'number' },
    { answers: 'choice', inBattles: 'choice' },
  ]);
});

test('the report has one row for a piece, with only the children who have it', async () => {
  await enroll(3, 'Cy', 'Dee');
  await group('reds', 'Ana', 'Ben', 'Cy');
  await plan([ADDING], 'reds');
  await finishes(await atTitle('Ana'));
  onDay(1);
  await getsRight(await atTitle('Ben'), 3);
  const { goals } = await reportOn((await readClass()).records, ALL_DAYS);
  expect(goals).toMatchObject([
    {
      reached: [{ name: 'Ana' }],
      notYet: [{ player: { name: 'Ben' }, right: 3 }],
      notEntered: [{ name: 'Cy' }],
    },
  ]);
  expect(childAssignments(goals, await playerNamed('Dee'))).toEqual([]);
});

test('help starts each child at the prerequisite that they lack, ahead of the plan, and once', async () => {
  await plan([TABLES]);
  const [ana, ben] = [await signsIn('Ana'), await signsIn('Ben')];
  await answers(ana, 12, { skill: 'subtract-within-100', outcome: 'wrong' });
  for (const skill of ['subtract-within-100', 'models-to-1000']) await answers(ben, 12, { skill, level: 3 });
  for (let taps = 0; taps < 2; taps++) await planHelp('subtract-within-1000', (await storedRoster()).players);
  const steps = [ana, ben].map(({ card }) => piecesOf(plans.value, card).flatMap(({ skills }) => skills));
  expect(steps[0].slice(-2)).toEqual(['subtract-within-100', 'subtract-within-1000']);
  expect(steps[1]).toEqual(['subtract-within-1000']);
  expect(goalOf(await atTitle('Ana')).skills).toEqual([steps[0][0]]);
});

test('moving up a grade keeps answers and groups, and saves the year’s work once', async () => {
  await enroll(7, 'Cy');
  await changePlayers((await playerNamed('Ana')).id, { ceiling: 3 });
  await group('reds', 'Ana');
  await plan([{ ...ADDING, from: today() }, TABLES]);
  await plan([ADDING], 'reds');
  await getsRight(await atTitle('Ana'), 3);
  await moveClassUp(theClass());

  const { players } = await storedRoster();
  expect(players.map(({ grade, teacher }) => [grade, teacher.ceiling])).toEqual([
    [4, 4],
    [4, null],
    [7, null],
  ]);
  expect(piecesOf(plans.value, SAVED).map(workIn)).toEqual([ADDING, TABLES]);
  const ana = await atTitle('Ana');
  expect([goalOf(ana), ana.record.answers.length, groupsOf(plans.value).length]).toEqual([undefined, 3, 1]);
});

test('an archived class leaves the tablets, and another class on them stays', async () => {
  await plan([ADDING]);
  await lock('arcade', 'shut');
  await getsRight(await atTitle('Ana'), 3);
  const archive = await deviceBackup();
  await clearClass(theClass());
  expect([hasPlans.value, piecesOf(plans.value, SAVED).length]).toEqual([false, 1]);
  const cleared = await classFile();

  emptyDevice();
  await enroll(5, 'Dee');
  await plan([TABLES]);
  await onNewTablet(await classFile(), archive, cleared);
  const { players, deleted } = await storedRoster();
  expect([players, deleted].map((some) => some.map(({ name }) => name))).toEqual([['Dee'], ['Ana', 'Ben']]);
  expect(keeper.lockOn(await atTitle('Dee'), 'arcade')).toBe('open');
  await onNewTablet(archive);
  expect(goalOf(await atTitle('Ana')).right).toBe(3);
});
