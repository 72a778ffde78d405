import { beforeEach, describe, expect, test, vi } from 'vitest';
import { plain } from '../../rules/words/show';
import { NOTHING_SAVED, boardOf, withRun } from '../../rules/defense/saving';
import { defenseFormat } from '../../storage/defense/format';
import { classFile, deviceBackup, merge, plan } from '../../storage/testing/backups';
import { emptyDevice, newDevice, useDevice, useOnDays } from '../../storage/testing/fresh-database';
import { DefenseDriver } from '../../testing/defense-driver';
import { sourceFor } from '../defense/questions';
import { draftOfImport } from './draft';
import { readImport } from './pack-files';
import { bringBackPack, listPacks, removePack, replacePack, saveEdit, savePack } from './packs';

const SHEET = new File(['Question,Answer A,Answer B,Answer C,Correct\n8 ÷ 4?,2,1,8,2'], 'Week 1.csv');
const topicsFor = ({ id }) => ({ difficulty: 'easy', subjects: ['math'], pack: id });

async function importSheet() {
  const { id, name } = await draftOfImport(SHEET);
  const pack = {
    id,
    name,
    questions: (await readImport(SHEET, { sheets: { 0: { keys: 'text' } } })).questions,
  };
  expect(await savePack(pack)).toBeNull();
  return pack;
}

beforeEach(() => void emptyDevice());

test('an ambiguous key waits for the teacher, and the pack is named after its file', async () => {
  expect(await readImport(SHEET)).toMatchObject({ questions: [], waiting: [{}] });
  await importSheet();
  expect((await listPacks()).packs).toMatchObject([{ name: 'Week 1', questions: [{ correct: [0] }] }]);
});

test('a file over 10 MB is refused by name', async () => {
  const { fault } = await readImport(new File([new Uint8Array(11 * 2 ** 20)], 'film.mov'));
  expect(plain(fault)).toContain('"film.mov" cannot be used. It is larger than 10 MB');
});

test('an edit stands over the copy that it changed, whatever the clock says', async () => {
  const pack = await importSheet();
  const older = await deviceBackup();
  vi.setSystemTime(0);
  await savePack({ ...pack, name: 'Week 2' });
  vi.useRealTimers();
  await merge([older]);
  expect((await listPacks()).packs).toMatchObject([{ name: 'Week 2' }]);
});

describe('a pack that two devices edit apart', () => {
  const listed = async () => (await listPacks()).packs;
  const names = async () => (await listed()).map(({ name }) => name);

  /** The files of a pack as it began, after one edit on a device, and after each of two edits on another. */
  async function editApart() {
    const pack = await importSheet();
    const files = [await classFile()];
    for (const edits of [['Ours'], ['Draft', 'Theirs']]) {
      useDevice(newDevice());
      await merge([files[0]]);
      for (const name of edits) {
        await savePack({ ...pack, name });
        files.push(await classFile());
      }
    }
    return files;
  }

  test('keeps both edits, the same in any order, and the preview says so', async () => {
    const [start, ours, draft, theirs] = await editApart();
    expect((await plan([ours])).packs).toMatchObject([{ name: 'Ours (2)', change: 'copied' }]);
    await merge([ours]);
    expect((await plan([ours])).packs).toEqual([]);
    expect(await names()).toEqual(['Ours (2)', 'Theirs']);
    const both = await listed();

    for (const files of [[ours, draft, theirs, start], [theirs, start, ours, draft], [await classFile()]]) {
      useDevice(newDevice());
      for (const file of files) await merge([file]);
      expect(await listed()).toEqual(both);
    }
  });

  test.each([
    ['deleting the copy', ([copy]) => removePack(copy), ['Theirs']],
    ['deleting the pack', ([, pack]) => removePack(pack), ['Ours (2)']],
    ['editing the copy', ([copy]) => savePack({ ...copy, name: 'New' }), ['New', 'Theirs']],
    ['editing the pack', ([, pack]) => savePack({ ...pack, name: 'New' }), ['New', 'Ours (2)']],
  ])('%s leaves the other, here and on a tablet that has both', async (_, change, left) => {
    const files = await editApart();
    await merge(files);
    await change(await listed());
    await merge(files);
    expect(await names()).toEqual(left);

    const changed = await classFile();
    useDevice(newDevice());
    await merge(files);
    await merge([changed]);
    expect(await names()).toEqual(left);
  });
});

describe('a pack that is open in two tabs', () => {
  const asking = (pack, question) => ({ ...pack, questions: [{ ...pack.questions[0], question }] });
  const summary = (packs) => packs.map(({ name, questions }) => `${name}: ${questions[0].question}`);

  test.each([
    ['edits', (pack) => saveEdit(pack, asking(pack, 'Theirs?'))],
    ['replaces', (pack) => replacePack(pack.id, asking(pack, 'Theirs?'))],
  ])('keeps both where the other %s it first', async (_, change) => {
    const pack = await importSheet();
    expect(await change(pack)).toBeNull();
    expect(await saveEdit(pack, asking(pack, 'Ours?'))).toEqual({ keptAs: 'Week 1 (2)' });
    expect(summary((await listPacks()).packs)).toEqual(['Week 1: Theirs?', 'Week 1 (2): Ours?']);
  });

  test('keeps the edit that the other has deleted since, to be brought back', async () => {
    const pack = await importSheet();
    await saveEdit(pack, asking(pack, 'Theirs?'));
    await removePack(pack);
    await saveEdit(pack, asking(pack, 'Ours?'));
    const { packs, deleted } = await listPacks();
    expect(summary([...packs, deleted[0].pack])).toEqual(['Week 1: Ours?', 'Week 1: Theirs?']);
  });

  test('stays one pack where both make the same edit', async () => {
    const pack = await importSheet();
    await Promise.all([1, 2].map(() => saveEdit(pack, asking(pack, 'Same?'))));
    expect(summary((await listPacks()).packs)).toEqual(['Week 1: Same?']);
  });
});

test('deleting a pack travels, an older file does not undo it, and bringing it back travels too', async () => {
  const [teachers, tablet] = [newDevice(), newDevice()];
  const names = async () => (await listPacks()).packs.map(({ name }) => name);
  useDevice(teachers);
  const pack = await importSheet();
  const older = await classFile();
  await removePack(pack);
  const without = await classFile();
  expect(without).not.toContain('Week 1');

  useDevice(tablet);
  await merge([older]);
  expect((await plan([without])).packs).toMatchObject([{ name: 'Week 1', change: 'deleted' }]);
  await merge([without]);
  expect((await plan([older])).packs).toMatchObject([{ change: 'stays-deleted' }]);
  await merge([older]);
  expect(await names()).toEqual([]);

  useDevice(teachers);
  await bringBackPack((await listPacks()).deleted[0].pack);
  const back = await classFile();
  useDevice(tablet);
  expect((await plan([back])).packs).toMatchObject([{ change: 'comes-back' }]);
  await merge([back, without]);
  expect(await names()).toEqual(['Week 1']);
});

test('a deleted pack is kept for 30 days of use, and stays deleted after that', async () => {
  await useOnDays(1);
  const pack = await importSheet();
  const older = await classFile();
  await removePack(pack);
  await useOnDays(30);
  expect((await listPacks()).deleted).toMatchObject([{ daysLeft: 0 }]);
  await useOnDays(1);
  expect((await listPacks()).deleted).toEqual([]);
  await merge([older]);
  expect((await listPacks()).packs).toEqual([]);
});

test('a replaced pack keeps its id, here and on a tablet, and its old questions can be brought back', async () => {
  const pack = await importSheet();
  const older = await classFile();
  const questions = [
    { question: 'Primes?', answers: ['2', '3', '4'], correct: [0, 1], typed: false, every: true },
  ];
  expect(await replacePack(pack.id, { id: 'fresh', name: 'Week 1', questions })).toBeNull();
  const newer = await classFile();
  await bringBackPack((await listPacks()).deleted[0].pack);
  expect((await listPacks()).packs).toMatchObject([
    { id: pack.id, questions },
    { name: 'Week 1 (before replacing)', questions: pack.questions },
  ]);

  useDevice(newDevice());
  await merge([older]);
  await merge([newer]);
  expect(await listPacks()).toMatchObject({ packs: [{ id: pack.id, questions }], deleted: [] });
});

test('a run follows its pack through an edit, and goes on with the bank once it is deleted', async () => {
  const pack = await importSheet();
  await savePack({ ...pack, questions: [{ ...pack.questions[0], question: '6 ÷ 3?' }] });
  expect((await sourceFor(topicsFor(pack))).entries).toMatchObject([{ question: { prompt: '6 ÷ 3?' } }]);
  await removePack(pack);
  const { name, entries } = await sourceFor(topicsFor(pack));
  expect([name, entries[0].question.skill]).toEqual([undefined, 'quiz-math']);
});

test('a saved run remembers its pack, and leaves the difficulty’s streak and leaderboard alone', () => {
  const { game } = new DefenseDriver().with({ topics: topicsFor({ id: 'p' }) });
  const { value } = defenseFormat.read(defenseFormat.write(withRun(NOTHING_SAVED, game)));
  expect(value.run.topics.pack).toBe('p');
  expect([Object.keys(value.records), boardOf(game.run)]).toEqual([['pack-p'], 'packs']);
});
