import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AdventureDriver } from '../testing/adventure-driver';
import { backupFromFile } from './backup/file';
import { read as readQuestions } from './packs/testing/files';
import { FRIDAY_QUIZ, ZOE } from './testing/frozen-class';

// These files stand for what is out on tablets. Never edit one; add another for each new format.
const frozen = (name) => readFileSync(`src/storage/testing/fixtures/${name}.json`, 'utf8');

test('a backup with a first-format save opens whole, in mid-battle, and plays on', async () => {
  const text = frozen('backup-with-adventure-1');
  const [stored] = JSON.parse(text).data.children;
  const [child] = (await backupFromFile(new Blob([text]))).children;
  delete stored.saves.adventure.data.battle.question.figure;

  expect(child.player).toMatchObject(stored.player.data);
  expect(child.answers).toEqual(stored.answers.data);
  expect(child.saves[0].state).toMatchObject(stored.saves.adventure.data);

  const mimi = new AdventureDriver({ state: child.saves[0].state }).next().win().next();
  expect(
    mimi.send({ type: 'enter-region', regionId: 'meadow-maze', hardMode: false }).refused,
  ).toBeUndefined();
});

test('a first-format Village Defense opens whole, at a question', async () => {
  const text = frozen('backup-with-defense-1');
  const [child] = (await backupFromFile(new Blob([text]))).children;
  expect(child.saves[0].state).toEqual(JSON.parse(text).data.children[0].saves.defense.data);
  expect(child.saves[0].state.runs.learning.phase.name).toBe('asking');
});

test('a device’s backup opens whole: two games, a goal, a score, a pack and the class’s settings', async () => {
  const text = frozen('backup-of-a-device-1');
  const { children, packs, settings } = JSON.parse(text).data;
  const [{ player, saves, answers, scores }] = children;
  expect(await backupFromFile(new Blob([text]))).toMatchObject({
    children: [
      {
        player: player.data,
        saves: [{ state: saves.adventure.data }, { state: saves.castle.data }],
        answers: answers.data,
        scores: [scores[0].data],
      },
    ],
    packs: [packs[0].data],
    settings: settings.data,
  });
});

test('a child’s backup opens whole, with all three games, and its battle plays on', async () => {
  const text = frozen('backup-of-a-child-1');
  const { children, packs, pin } = await backupFromFile(new Blob([text]));
  expect({ children, packs, pin }).toMatchObject({ children: [ZOE], packs: undefined, pin: undefined });
  for (const { game, state } of children[0].saves)
    expect(state).toMatchObject(JSON.parse(text).data.children[0].saves[game].data);

  const mimi = new AdventureDriver({ state: children[0].saves[0].state }).win().next();
  expect(mimi.state.stats.battlesWon).toBe(3);
});

test('a class file gives its players, their settings, the PIN and the pack, and nobody’s work', async () => {
  const { children, ...shared } = await backupFromFile(new Blob([frozen('class-file-1')]));
  const noWork = { saves: [], answers: [], scores: [] };
  expect(children.sort((a, b) => a.player.cat - b.player.cat)).toMatchObject([
    { player: ZOE.player, ...noWork },
    { player: { name: '小雨', grade: 3, teacher: { pace: 'no-timer' } }, ...noWork },
  ]);
  expect(shared).toMatchObject({
    pin: { digits: '2468' },
    settings: { hideLeaderboards: true },
    packs: [FRIDAY_QUIZ],
  });
});

test('an exported pack is read back as its questions', async () => {
  expect(await readQuestions(readFileSync('src/storage/testing/fixtures/pack-export-1.csv'))).toEqual({
    questions: FRIDAY_QUIZ.questions,
    skipped: [],
    warnings: [],
    ambiguous: [],
  });
});
