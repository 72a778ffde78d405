import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { everything, fileOf, merge, someScore } from '../../storage/testing/backups';
import { emptyDevice } from '../../storage/testing/fresh-database';
import { SOME_TIME, someChild } from '../../testing/children';
import { leaderboardsHidden } from '../leaderboards';
import { restore } from '../restore';
import { changePin, currentPin, forgetPin, isLocked, lock, unlock } from './pin';
import { changePlayers, clearEntry, hideLeaderboards, readRosterExtras } from './roster';

const DAY = 24 * 60 * 60 * 1000;
const AS_OFFERED = { preferBackup: false, sameNames: [] };
const zoe = { ...someChild(), scores: [someScore('x')] };
const classFile = fileOf([zoe], { pin: { digits: '4321', changedAt: 1 } });

beforeEach(() => {
  const notes = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => notes.get(key) ?? null,
    setItem: (key, value) => notes.set(key, value),
  });
  vi.setSystemTime(SOME_TIME);
  emptyDevice();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function setPin() {
  changePin('1234');
  lock();
}

test('a forgotten PIN clears after 24 hours and no sooner, and a class file sets it again', async () => {
  setPin();
  forgetPin();
  vi.setSystemTime(SOME_TIME + DAY - 1);
  expect(isLocked()).toBe(true);
  vi.setSystemTime(SOME_TIME + DAY);
  expect(isLocked()).toBe(false);

  await restore([classFile], AS_OFFERED);
  lock();
  expect([isLocked(), currentPin().digits]).toEqual([true, '4321']);
});

test('the right PIN cancels the wait, and a wrong one does not open or change anything', () => {
  setPin();
  forgetPin();
  expect([unlock('0000'), changePin(null), unlock('1234')]).toEqual([false, false, true]);
  lock();
  vi.setSystemTime(SOME_TIME + 2 * DAY);
  expect(isLocked()).toBe(true);
});

test('without the PIN, no file can lift the teacher’s settings or the PIN', async () => {
  await merge([fileOf([zoe])]);
  await changePlayers(null, { pace: 'standard' });
  setPin();
  const before = await everything();
  const changedAt = SOME_TIME + DAY;
  const edited = { ...zoe, player: { ...zoe.player, teacher: { pace: null, source: null, changedAt } } };
  expect(await restore([fileOf([edited], { pin: { digits: null, changedAt } })], AS_OFFERED)).toBe('locked');
  expect([await everything(), currentPin().digits]).toEqual([before, '1234']);
});

test('a class file that is refused leaves no PIN behind', async () => {
  const many = Array.from({ length: 500 }, (_, index) => someChild({ name: `${index}` }));
  expect(await restore([classFile, fileOf(many)], AS_OFFERED)).toBe('too-many');
  expect(currentPin().digits).toBeNull();
});

test('an older backup neither brings back a cleared entry nor shows hidden leaderboards', async () => {
  const older = fileOf([zoe], { settings: { hideLeaderboards: false, changedAt: 1 } });
  await merge([older]);
  expect((await readRosterExtras()).entries).toHaveLength(1);
  await clearEntry(zoe.player.id, zoe.scores[0]);
  await hideLeaderboards(true);
  await merge([older]);
  expect([(await readRosterExtras()).entries, await leaderboardsHidden()]).toEqual([[], true]);
});
