import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { backupText, SOME_TIME, someAnswer, someChild } from '../../testing/children';
import { everything, fileOf, merge, somePack, someScore } from '../testing/backups';
import { emptyDevice, putRow, rowsIn } from '../testing/fresh-database';
import { backupFromFile, backupToText } from './file';
import { backupToFiles } from './split';

const adventure = new AdventureDriver().winBattles(2).state;
const zoe = someChild({ adventure, answers: [someAnswer(1), someAnswer(2)] });
const later = {
  ...zoe,
  answers: [someAnswer(2), someAnswer(3)],
  saves: [{ ...zoe.saves[0], revision: 'later', savedAt: SOME_TIME + 1, state: { ...adventure, lives: 4 } }],
};

const restore = (child, preferBackup = false) => merge([fileOf([child])], { preferBackup });
const open = (text) => backupFromFile(new Blob([text]));

beforeEach(emptyDevice);

test('a backup restores to exactly what was saved, whatever the name', async () => {
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), fc.nat(250), async (name, count) => {
    emptyDevice();
    const child = someChild({
      name,
      adventure,
      answers: Array.from({ length: count }, (_, at) => someAnswer(at)),
    });
    const shared = { packs: [somePack({ name })], settings: { hideLeaderboards: true, changedAt: 5 } };
    await merge([await open(backupToText(fileOf([child], shared)))]);
    expect(await everything()).toEqual({ children: [child], unreadable: [], ...shared });
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([[[zoe, later]], [[later, zoe]], [[zoe, later, zoe, later]]])(
  'in any order, every answer is kept once, the later save is played and the other is shelved',
  async (copies) => {
    for (const copy of copies) await restore(copy);
    expect((await everything()).children).toEqual([
      { ...later, answers: [1, 2, 3].map((at) => someAnswer(at)) },
    ]);
    expect((await rowsIn('shelf')).map(({ data }) => data.row.data.lives)).toEqual([9]);
  },
);

test('the backup’s earlier save can be chosen instead', async () => {
  await restore(later);
  await restore(zoe, true);
  expect((await everything()).children[0].saves).toEqual(zoe.saves);
});

test('a restore mends a damaged player and save, and the next backup still carries what was damaged', async () => {
  await putRow('players', zoe.player.id, 'scrambled player');
  await putRow('saves', [zoe.player.id, 'adventure'], 'scrambled save');
  await restore(zoe);
  const { children, unreadable } = await everything();
  expect(children).toEqual([zoe]);
  expect(unreadable.map(({ row }) => row).sort()).toEqual(['scrambled player', 'scrambled save']);
});

const good = backupText(zoe);
test.each([
  ['empty', ' \n'],
  ['foreign', 'Question,Answer\n1+1,2'],
  ['foreign', '{"format":1,"data":{}}'],
  ['damaged', good.slice(0, -40)],
  ['damaged', good.replace('"hp":12', '"hp":-1')],
  ['newer', good.replace(/"format":\d+/, '"format":99')],
  ['newer', good.replace(/"adventure":\{"format":\d+/, '"adventure":{"format":99')],
  ['newer', good.replace('"adventure":{', '"chess":{')],
  ['empty', backupText()],
  ['damaged', backupToText(fileOf([zoe], { pin: { digits: '12', changedAt: 1 } }))],
  ['damaged', backupToText(fileOf([zoe], { packs: [somePack()] })).replace('"correct":[0]', '"correct":[2]')],
  ['too-many', backupText(...Array.from({ length: 501 }, (_, index) => someChild({ name: `${index}` })))],
  ['too-large', ' '.repeat(50 * 1024 * 1024 + 1)],
])('a file that is %s is refused as that (%#)', async (fault, text) => {
  expect(await open(text)).toBe(fault);
});

test('a byte-order mark and Windows line ends do no harm', async () => {
  const edited = `\ufeff${JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')}`;
  expect((await open(edited)).children).toEqual([zoe]);
});

test('a large backup comes as files that each fit, and that together restore all of it', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.nat(200), { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 6000, max: 40_000 }),
    async (counts, largest) => {
      emptyDevice();
      const children = counts.map((count, index) => ({
        ...someChild({
          name: `小雨${index}`,
          adventure,
          answers: Array.from({ length: count }, (_, at) => someAnswer(at)),
        }),
        scores: ['a', 'b', 'c'].map(someScore),
      }));
      const packs = [somePack({ id: 'a' }), somePack({ id: 'b' })];
      const files = backupToFiles(fileOf(children, { packs }), largest);
      expect(Math.max(...files.map(({ size }) => size))).toBeLessThanOrEqual(largest);
      for (const file of files.reverse()) await merge([await backupFromFile(file)]);
      expect(await everything()).toMatchObject({ children, packs });
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 12 });
});
