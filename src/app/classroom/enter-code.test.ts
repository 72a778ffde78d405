import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CATALOG } from '../../content/adventure/catalog';
import { newAdventure, progressIn } from '../../rules/adventure/progress';
import { assignmentCode, travelCode } from '../../rules/classroom/codes/codes';
import { packLuggage } from '../../rules/classroom/luggage';
import { read } from '../../storage/database';
import { readRoster } from '../../storage/players';
import { emptyDevice, putRow } from '../../storage/testing/fresh-database';
import { someAnswer, someChild, SOME_TIME } from '../../testing/children';
import { Session } from '../session';
import { enterCode } from './enter-code';
import { goalOf, putAwayOldGoal } from './goals';

const { player } = someChild();
const WORK = { skills: ['add-within-20'], tables: [], level: null, pace: null, target: 5 };

function adventureWith(regionId, runs) {
  const adventure = newAdventure({ regionId, seed: 1 }, CATALOG);
  for (const [id, mode, run] of runs) Object.assign(adventure.progress[id][mode], run);
  return adventure;
}
const FAR = adventureWith('desert-dunes', [
  ['sunny-village', 'normal', { stars: 1 }],
  ['sunny-village', 'hard', { bossBeaten: true, stars: 2 }],
  ['meadow-maze', 'normal', { stars: 3 }],
  ['desert-dunes', 'normal', { wins: 5 }],
]);
const codeOf = (adventure, ability) => travelCode(packLuggage(adventure, ability, CATALOG));
const savedIn = (session) => session.slot('adventure').save.state;

async function reopened(session) {
  await session.saver.save();
  return Session.open((await read(readRoster)).players[0]);
}

beforeEach(emptyDevice);
afterEach(() => vi.restoreAllMocks());

test('a travel code starts a save where there is none, and its level lasts', async () => {
  const session = Session.create(player);
  enterCode(session, codeOf(FAR, 5.2));
  const later = await reopened(session);
  expect(savedIn(later).region).toBe('desert-dunes');
  expect(codeOf(savedIn(later), later.learner.value.ability)).toBe(codeOf(FAR, 5.2));
});

test('a carried level moves with later answers, the same after a reload', async () => {
  const session = Session.create(player);
  enterCode(session, codeOf(FAR, 5.2));
  await session.saver.save({ answers: [session.note(someAnswer(1, { outcome: 'wrong' }), 'practice')] });
  expect(session.learner.value.ability).toBeLessThan(5.2);
  expect((await reopened(session)).learner.value.ability).toBe(session.learner.value.ability);
});

test('a travel code never lowers anything', async () => {
  const session = Session.create(player);
  const before = session.learner.value.ability;
  await session.saveGame('adventure', FAR);
  enterCode(session, codeOf(adventureWith('sunny-village', []), 0));
  expect(savedIn(session)).toEqual(FAR);
  expect(session.learner.value.ability).toBe(before);

  enterCode(session, codeOf(adventureWith('meadow-maze', [['sunny-village', 'normal', { stars: 3 }]]), 0));
  expect(progressIn(savedIn(session), 'sunny-village')).toMatchObject({
    normal: { stars: 3 },
    hard: { stars: 2 },
  });
  expect(progressIn(savedIn(session), 'meadow-maze')).toEqual(progressIn(FAR, 'meadow-maze'));
});

test('a travel code leaves a save that cannot be read alone', async () => {
  await putRow('saves', [player.id, 'adventure'], 'scribble');
  const session = await Session.open(player);
  expect(enterCode(session, codeOf(FAR, 5))).toEqual({ kind: 'save-unreadable' });
  expect(session.slot('adventure').status).toBe('damaged');
  expect(session.player.value).toEqual(player);
});

test('a goal is kept until the day after it is reached', async () => {
  const clock = vi.spyOn(Date, 'now');
  const onDay = (day) => clock.mockReturnValue(SOME_TIME + day * 86_400_000);
  const first = Session.create(player);
  onDay(0);
  enterCode(first, assignmentCode(WORK));

  onDay(1);
  const session = await reopened(first);
  putAwayOldGoal(session);
  for (let count = 0; count < 5; count++) session.note(someAnswer(count), 'practice');
  putAwayOldGoal(session);
  expect(goalOf(session)).toMatchObject({ startedAt: SOME_TIME, right: 5, reachedAt: Date.now() });

  onDay(2);
  putAwayOldGoal(session);
  expect(goalOf(session)).toBeUndefined();
});
