import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { SOME_TIME } from '../testing/children';
import { readDeleted } from './classroom/deleted';
import { readPin } from './classroom/pin';
import { read } from './database';
import { deviceId } from './device';
import { readRecord } from './record';
import { readSlot, saveFromRow } from './saves';
import { readShelf } from './shelf';
import { everything } from './testing/backups';
import { emptyDevice, putRow } from './testing/fresh-database';
import { FRIDAY_QUIZ, ZOE } from './testing/frozen-class';

// Every row and note of a tablet, at database version 3. Never edit it; add another for each new version.
const frozen = JSON.parse(readFileSync('src/storage/testing/fixtures/database-3.json', 'utf8'));
const zoe = frozen.stores.players.find(({ row }) => row.data.name === 'Zoë').key;

// It is laid down without the game's code, so that opening it runs any upgrade.
beforeAll(async () => {
  emptyDevice();
  vi.stubGlobal('localStorage', { getItem: (key) => frozen.localStorage[key] ?? null });
  const opening = indexedDB.open(frozen.name, frozen.version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(frozen.stores)) {
      const store = opening.result.createObjectStore(name);
      for (const { key, row } of rows) store.put(row, key);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
});
afterAll(() => vi.unstubAllGlobals());

test('its players, games, answers, scores, pack and settings all open', async () => {
  const { children, ...shared } = await everything();
  expect(children.sort((a, b) => a.player.cat - b.player.cat)).toMatchObject([
    ZOE,
    { player: { name: '小雨' } },
  ]);
  expect(shared).toMatchObject({
    unreadable: [],
    packs: [FRIDAY_QUIZ],
    settings: { hideLeaderboards: true },
  });
  expect([readPin().digits, deviceId()]).toEqual(['2468', children[0].answers[0].device]);
});

test('its deleted player and its replaced game can still be brought back', async () => {
  const [{ player }] = await read(readDeleted);
  const { answers } = await read((transaction) => readRecord(transaction, player.id));
  expect([player.name, answers]).toMatchObject(['Ben', [{ outcome: 'timeout' }]]);

  const [{ what, row }] = await read((transaction) => readShelf(transaction, zoe, SOME_TIME));
  expect(saveFromRow(what, row).value.state).toMatchObject({ battle: null, stats: { battlesWon: 2 } });
});

test('its last good copy stands in for a damaged save', async () => {
  const key = [zoe, 'castle'];
  const row = await read((transaction) => transaction.objectStore('saves').get(key));
  await putRow('saves', key, 'scrambled');
  const { spare } = await read((transaction) => readSlot(transaction, zoe, 'castle'));
  await putRow('saves', key, row);
  expect(spare.state.range).toEqual({ min: 1, max: 100 });
});
