import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { closeDatabase, read } from '../storage/database';
import { readRoster } from '../storage/players';
import { readShelf } from '../storage/shelf';
import { emptyDevice, putRow, rowsIn } from '../storage/testing/fresh-database';
import { AdventureDriver } from '../testing/adventure-driver';
import { someAnswer, someChild } from '../testing/children';
import { Session } from './session';

const { player } = someChild();
const KEY = [player.id, 'adventure'];
const withLives = (lives) => new AdventureDriver({ state: { lives } }).state;
const livesIn = async () => (await Session.open(player)).slot('adventure').save.state.lives;

async function playedTwice() {
  const session = Session.create(player);
  await session.saveGame('adventure', withLives(9), { replaces: true });
  await session.saveGame('adventure', withLives(8), { answers: [someAnswer(1)] });
  return session;
}

function fillDisk(store) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...details) {
    if (this.name === store) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, details);
  });
}

beforeEach(emptyDevice);
afterEach(() => vi.restoreAllMocks());

test('what was saved is there on the next day', async () => {
  await playedTwice();
  const tomorrow = await Session.open(player);
  expect(tomorrow.slot('adventure').save.state).toEqual(withLives(8));
  expect(tomorrow.record.answers).toEqual([someAnswer(1)]);
});

test('answers are stored in blocks of 100', async () => {
  const session = Session.create(player);
  const answers = Array.from({ length: 250 }, (_, number) => someAnswer(number));
  for (const batch of [answers.slice(0, 99), [answers[99]], [answers[100]], answers.slice(101)]) {
    await session.saver.save({ answers: batch });
  }
  expect((await rowsIn('answers')).map(({ data }) => data.length)).toEqual([100, 100, 50]);
  expect((await Session.open(player)).record.answers).toEqual(answers);
});

test('a late write goes to the child who made it', async () => {
  const other = someChild({ name: 'Sam' }).player;
  const late = Session.create(player).saveGame('adventure', withLives(1), { answers: [someAnswer(1)] });
  await Promise.all([Session.create(other).saveGame('adventure', withLives(2)), late]);
  expect(await livesIn()).toBe(1);
  expect((await Session.open(other)).record.answers).toEqual([]);
});

describe('a write that fails', () => {
  test('lands neither the answer nor the state, says so, and catches up later', async () => {
    const session = await playedTwice();
    const disk = fillDisk('saves');
    await session.saveGame('adventure', withLives(7), { answers: [someAnswer(2)] });
    expect(session.saver.problem.value).toBe('full');
    expect([await livesIn(), (await Session.open(player)).record.answers.length]).toEqual([8, 1]);

    disk.mockRestore();
    await session.saveGame('adventure', withLives(6), { answers: [someAnswer(3)] });
    expect(session.saver.problem.value).toBeNull();
    expect([await livesIn(), (await Session.open(player)).record.answers.length]).toEqual([6, 3]);
  });

  test('is tried again on a new connection', async () => {
    const session = await playedTwice();
    await read(async (transaction) => transaction.db.close());
    await session.saveGame('adventure', withLives(7));
    expect([session.saver.problem.value, await livesIn()]).toEqual([null, 7]);
  });

  test('a write that hangs keeps the verdict waiting for 500 ms at most', async () => {
    const session = await playedTwice();
    closeDatabase();
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    vi.useFakeTimers();
    const shown = vi.fn();
    session.saveGame('adventure', withLives(7)).then(shown);
    await vi.advanceTimersByTimeAsync(499);
    expect(shown).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    vi.useRealTimers();
    expect(shown).toHaveBeenCalled();
    expect(session.saver.problem.value).toBe('slow');
  });
});

test('a stale tab keeps its answers but does not overwrite the save', async () => {
  const stale = await playedTwice();
  await (await Session.open(player)).saveGame('adventure', withLives(3));
  await stale.saveGame('adventure', withLives(7), { answers: [someAnswer(2)] });
  expect(stale.saver.problem.value).toBe('overtaken');
  expect([await livesIn(), (await Session.open(player)).record.answers.length]).toEqual([3, 2]);
});

describe('what cannot be read', () => {
  const scrambled = { format: 1, revision: 'x', savedAt: 1, data: { hp: 'plenty' } };

  test('a damaged save offers the last good copy, and is kept for good when it is replaced', async () => {
    await playedTwice();
    await putRow('saves', KEY, scrambled);
    const session = await Session.open(player);
    const { status, spare } = session.slot('adventure');
    expect([status, spare.state.lives]).toEqual(['damaged', 9]);
    expect(await rowsIn('saves')).toEqual([scrambled]);

    await session.saveGame('adventure', spare.state, { replaces: true });
    const inTenYears = await read((transaction) => readShelf(transaction, player.id, Date.now() + 3e11));
    expect(inTenYears.map(({ row }) => row)).toEqual([scrambled]);
    expect(await livesIn()).toBe(9);
  });

  test('a newer save is refused, even by a new game', async () => {
    const newer = { format: 99, data: 'from the future' };
    await putRow('saves', KEY, newer);
    const session = await Session.open(player);
    expect(session.slot('adventure').status).toBe('newer');
    await session.saveGame('adventure', withLives(9), { replaces: true });
    expect(await rowsIn('saves')).toEqual([newer]);
  });

  test('a save from a region that this version lacks counts as newer', async () => {
    await Session.create(player).saveGame('adventure', { ...withLives(9), region: 'moon-base' });
    expect((await Session.open(player)).slot('adventure').status).toBe('newer');
  });

  test('a damaged block of answers stays, and new answers go after it', async () => {
    await putRow('answers', [player.id, 0], 'scrambled');
    await Session.create(player).saver.save({ answers: [someAnswer(1)] });
    expect((await Session.open(player)).record).toEqual({
      answers: [someAnswer(1)],
      unreadable: [{ trouble: 'damaged', row: 'scrambled' }],
    });
  });

  test('a damaged player is reported and left alone', async () => {
    await putRow('players', player.id, 'scrambled');
    await Session.create(player).saver.save({ player });
    expect(await read(readRoster)).toEqual({
      players: [],
      unreadable: [{ id: player.id, trouble: 'damaged' }],
    });
  });
});

test('a replaced save can be had for 30 days', async () => {
  const session = await playedTwice();
  await session.saveGame('adventure', withLives(9), { replaces: true });
  const after = (days) =>
    read((transaction) => readShelf(transaction, player.id, Date.now() + days * 86_400_000));
  expect((await after(29.9)).map(({ row }) => row.data.lives)).toEqual([8]);
  expect(await after(30.1)).toEqual([]);
});
