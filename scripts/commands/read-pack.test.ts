import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'read-pack-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readPack(text: string) {
  const file = join(folder, 'quiz.txt');
  writeFileSync(file, text);
  return spawnSync(process.execPath, ['scripts/run.js', 'read-pack', file], { encoding: 'utf8' });
}

it('prints the questions, and lists an ambiguous key as skipped', () => {
  const { status, stdout } = readPack('Question,A,B,Correct\nQ?,x,y,B\nHalf of 4?,2,1,2\n');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    questions: [{ question: 'Q?', answers: ['x', 'y'], correct: [1], typed: false }],
    skipped: [{ where: 'Row 3', reason: expect.stringContaining('"2" could be') }],
    warnings: [],
  });
});

it('exits 1 with the cause when nothing can be read', () => {
  expect(readPack('Write a poem.{}')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^"quiz.txt" has no questions.*essay/),
  });
});
