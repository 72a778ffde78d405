import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { piecesOf, SOME_TIME, someAnswer, someChild, someSave } from '../../testing/children';
import {
  AS_OFFERED,
  everything,
  fileOf,
  merge,
  openText,
  plan,
  somePack,
  someScore,
  stored,
} from '../testing/backups';
import { emptyDevice, putRow, rowsIn } from '../testing/fresh-database';
import { missingParts, openFile } from './open';
import { piecesOfChild } from './pieces';
import { restoreFiles } from './restore';
import { writeFiles } from './write-file';

const adventure = new AdventureDriver().winBattles(2).state;
const zoe = someChild({ adventure, answers: [someAnswer(1), someAnswer(2)] });
const answers = (count) => Array.from({ length: count }, (_, at) => someAnswer(at));
const MADE = { madeAt: SOME_TIME, device: 'tablet' };

beforeEach(emptyDevice);
afterEach(() => vi.restoreAllMocks());

test('a backup restores to exactly what was saved, whatever the name', async () => {
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), fc.nat(250), async (name, count) => {
    emptyDevice();
    const earlier = [{ save: someSave('adventure', adventure, 'old', {}), beforeLevel: 'level' }];
    const child = { ...someChild({ name: `${name}\n"`, adventure, answers: answers(count) }), earlier };
    const settings = { hideLeaderboards: { value: true, by: 'teacher', count: 5 } };
    const [file] = await writeFiles(
      [...piecesOf([child]), somePack({ name }), { kind: 'settings', settings }],
      MADE,
    );
    await merge([await file.text()]);
    expect(await everything()).toEqual({
      children: [stored(child)],
      packs: [somePack({ name }).pack],
      settings,
      unreadable: [],
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a record of more than one piece is backed up whole', async () => {
  await merge([fileOf([someChild({ answers: answers(4100) })])]);
  expect((await everything()).children[0].answers).toEqual(answers(4100));
  expect(await rowsIn('incoming')).toEqual([]);
});

test('an older backup’s game can be chosen instead, and the one that it replaces is kept', async () => {
  const [first] = zoe.saves;
  const playedOn = someSave('adventure', { ...adventure, lives: 4 }, 'on', { ...first.counters, here: 1 });
  await merge([fileOf([{ ...zoe, saves: [playedOn] }])]);
  expect((await plan([fileOf([zoe])])).children[0].games[0].passedOver).toEqual(first);
  await merge([fileOf([zoe])], { preferBackup: true });
  await merge([fileOf([{ ...zoe, saves: [playedOn] }])]);
  expect((await everything()).children).toMatchObject([
    { saves: [{ state: { lives: 9 } }], earlier: [{ save: { state: { lives: 4 } } }] },
  ]);
});

test('a restore mends a damaged player and save, and the next backup still carries what was damaged', async () => {
  await putRow('players', zoe.card.id, 'scrambled player');
  await putRow('saves', [zoe.card.id, 'adventure'], 'scrambled save');
  await merge([fileOf([zoe])]);
  const { children, unreadable } = await everything();
  expect(children).toEqual([stored(zoe)]);
  expect(unreadable.sort()).toEqual(['scrambled player', 'scrambled save']);
});

test('the work of a player who cannot be read goes into the backup too', async () => {
  await merge([fileOf([zoe])]);
  await putRow('players', zoe.card.id, 'scrambled');
  expect((await everything()).unreadable).toMatchObject([
    'scrambled',
    { data: adventure },
    { data: zoe.answers },
  ]);
});

const good = fileOf([zoe]);
const without = (line) => good.split('\n').toSpliced(line, 1).join('\n');
test.each([
  ['empty', ' \n'],
  ['foreign', 'Question,Answer\n1+1,2'],
  ['foreign', '{"format":1,"data":{}}'],
  ['damaged', good.slice(0, -40)],
  ['damaged', without(1)],
  ['damaged', without(2)],
  ['damaged', without(3)],
  ['damaged', good + good],
  ['damaged', good.replace('"hp":12', '"hp":-1')],
  ['newer', good.replace(/"format":\d+/, '"format":99')],
  ['newer', good.replace(/"adventure","row":\{"format":\d+/, '"adventure","row":{"format":99')],
  ['newer', good.replace('"game":"adventure"', '"game":"chess"')],
  ['newer', good.replace('"kind":"answers"', '"kind":"shells"')],
  ['empty', fileOf([])],
  ['damaged', fileOf([zoe], { kind: 'pin', pin: { value: '12', by: 'teacher', count: 1 } })],
  ['damaged', fileOf([zoe], somePack()).replace('"correct":[0]', '"correct":[2]')],
  ['too-many', fileOf(Array.from({ length: 501 }, (_, index) => someChild({ name: `${index}` })))],
  ['too-large', ' '.repeat(50 * 1024 * 1024 + 1)],
])('a file that is %s is refused as that (%#)', async (fault, text) => {
  expect(await openText(text)).toBe(fault);
});

test.each([
  ['a byte-order mark and Windows line ends', `\ufeff${good.replaceAll('\n', '\r\n')}\r\n`],
  ['an editor’s layout', JSON.stringify(JSON.parse(good), null, 2)],
  ['its kind last', JSON.stringify({ data: null, format: null, ...JSON.parse(good) })],
  ['one line', JSON.stringify(JSON.parse(good))],
])('%s do no harm', async (_, text) => {
  await merge([text]);
  expect((await everything()).children).toEqual([stored(zoe)]);
});

test('a large backup comes as files that each fit, name the missing ones, and together restore all of it', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: 100, max: 200 }), { minLength: 2, maxLength: 4 }),
    fc.integer({ min: 9000, max: 20_000 }),
    async (counts, largest) => {
      emptyDevice();
      const children = counts.map((count, index) => ({
        ...someChild({ name: `小雨${index}`, adventure, answers: answers(count) }),
        scores: ['a', 'b', 'c'].map(someScore),
      }));
      const pieces = [...children.flatMap((child) => [...piecesOfChild(child, 20)]), somePack()];
      const blobs = await writeFiles(pieces, MADE, largest);
      expect(Math.max(...blobs.map(({ size }) => size))).toBeLessThanOrEqual(largest);

      const files = await Promise.all(blobs.map((blob, index) => openFile(blob, `file ${index + 1}`)));
      expect(missingParts(files)).toEqual([]);
      expect(missingParts(files.slice(1, -1))).toEqual([
        { of: 'file 2', parts: files.length, missing: [1, files.length] },
      ]);
      for (const file of files.reverse()) await restoreFiles([file], AS_OFFERED);
      expect(await everything()).toMatchObject({ children: children.map(stored), packs: [somePack().pack] });
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 8 });
});

test.each(['incoming', 'players', 'answers', 'packs'])(
  'a disk that fills at the %s leaves nothing of a restore',
  async (store) => {
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...details) {
      if (this.name === store) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, details);
    });
    await expect(merge([fileOf([zoe], somePack())])).rejects.toMatchObject({ name: 'QuotaExceededError' });
    for (const name of ['incoming', 'players', 'saves', 'answers', 'packs'])
      expect(await rowsIn(name)).toEqual([]);
  },
);

test('a file that changes between the preview and the restore changes nothing', async () => {
  const opened = await openText(good);
  for (const text of [good.slice(0, -40), fileOf([someChild({ answers: [someAnswer(7)] })])])
    expect(await restoreFiles([{ ...opened, file: new Blob([text]) }], AS_OFFERED)).toBe('changed');
  expect([await rowsIn('players'), await rowsIn('incoming')]).toEqual([[], []]);
});

test('files that would make a 501st player change nothing', async () => {
  await merge([good]);
  const before = await everything();
  const many = Array.from({ length: 500 }, (_, index) => someChild({ name: `${index}`, answers: [] }));
  expect(await merge([fileOf(many, somePack())])).toBe('too-many');
  expect(await everything()).toEqual(before);
});
