import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AdventureDriver } from '../testing/adventure-driver';
import { backupFromFile } from './backup/file';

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
