import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { AdventureDriver } from '../../testing/adventure-driver';
import { backupText, SOME_TIME, someAnswer, someChild } from '../../testing/children';
import { read, write } from '../database';
import { emptyDevice, putRow, rowsIn } from '../testing/fresh-database';
import { backupFromFile } from './file';
import { gather } from './gather';
import { restoreChild } from './restore';

const adventure = new AdventureDriver().winBattles(2).state;
const zoe = someChild({ adventure, answers: [someAnswer(1), someAnswer(2)] });
const later = {
  ...zoe,
  answers: [someAnswer(2), someAnswer(3)],
  saves: [{ ...zoe.saves[0], revision: 'later', savedAt: SOME_TIME + 1, state: { ...adventure, lives: 4 } }],
};

const restore = (child, preferBackup = false) =>
  write((transaction) => restoreChild(transaction, child, { preferBackup, now: SOME_TIME }));
const everything = () => read((transaction) => gather(transaction, null, SOME_TIME));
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
    await restore((await open(backupText(child))).children[0]);
    expect(await everything()).toEqual({ children: [child], unreadable: [] });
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
  ['too-large', ' '.repeat(50 * 1024 * 1024 + 1)],
])('a file that is %s is refused as that (%#)', async (fault, text) => {
  expect(await open(text)).toBe(fault);
});

test('a byte-order mark and Windows line ends do no harm', async () => {
  const edited = `\ufeff${JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')}`;
  expect((await open(edited)).children).toEqual([zoe]);
});
