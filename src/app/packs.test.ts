import { beforeEach, expect, test } from 'vitest';
import { NOTHING_SAVED, boardOf, withGame } from '../rules/defense/saving';
import { defenseFormat } from '../storage/defense/format';
import { emptyDevice } from '../storage/testing/fresh-database';
import { DefenseDriver } from '../testing/defense-driver';
import { newPack, readImport } from './classroom/pack-files';
import { sourceFor } from './defense/questions';
import { listPacks, removePack, savePack } from './packs';

const SHEET = new File(['Question,Answer A,Answer B,Answer C,Correct\n8 ÷ 4?,2,1,8,2'], 'Week 1.csv');
const topicsFor = ({ id }) => ({ difficulty: 'easy', subjects: ['math'], pack: id });

async function importSheet() {
  const pack = newPack(SHEET, (await readImport(SHEET, { 'Row 2': 'answer' })).questions);
  expect(await savePack(pack)).toBeNull();
  return pack;
}

beforeEach(() => void emptyDevice());

test('an ambiguous key waits for the teacher, and the pack is named after its file', async () => {
  expect(await readImport(SHEET)).toMatchObject({ questions: [], ambiguous: [{ where: 'Row 2' }] });
  await importSheet();
  expect((await listPacks()).packs).toMatchObject([{ name: 'Week 1', questions: [{ correct: [0] }] }]);
});

test('a file over 10 MB is refused by name', async () => {
  const { fault } = await readImport(new File([new Uint8Array(11 * 2 ** 20)], 'film.mov'));
  expect(fault).toContain('"film.mov" is larger than 10 MB');
});

test('an edit counts as later than the copy it changed, even on a slow clock', async () => {
  const changedAt = Date.now() + 60_000;
  await savePack({ ...(await importSheet()), changedAt });
  expect((await listPacks()).packs[0].changedAt).toBeGreaterThan(changedAt);
});

test('a run follows its pack through an edit, and goes on with the bank once it is deleted', async () => {
  const pack = await importSheet();
  await savePack({ ...pack, questions: [{ ...pack.questions[0], question: '6 ÷ 3?' }] });
  expect((await sourceFor(topicsFor(pack))).questions).toMatchObject([{ text: '6 ÷ 3?' }]);
  await removePack(pack);
  const { name, questions } = await sourceFor(topicsFor(pack));
  expect([name, questions[0].subject]).toEqual([undefined, 'math']);
});

test('a saved run remembers its pack, and leaves the difficulty’s streak and leaderboard alone', () => {
  const { game } = new DefenseDriver().with({ topics: topicsFor({ id: 'p' }) });
  const { value } = defenseFormat.read(defenseFormat.write(withGame(NOTHING_SAVED, game)));
  expect(value.runs.learning.topics.pack).toBe('p');
  expect([Object.keys(value.records), boardOf(game.run)]).toEqual([['pack-p'], 'packs']);
});
