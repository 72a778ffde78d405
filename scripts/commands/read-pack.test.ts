import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { command } from './testing/command';

const run = await command('read-pack');
const folder = mkdtempSync(join(tmpdir(), 'read-pack-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readPack(text: string, ...flags: string[]) {
  const file = join(folder, 'quiz.txt');
  writeFileSync(file, text);
  return run(file, ...flags);
}

it('prints the questions, and lists an ambiguous key as skipped', () => {
  const { status, stdout } = readPack('Question,A,B,Correct\nQ?,x,y,B\nHalf of 4?,2,1,2\n');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    questions: [{ question: 'Q?', answers: ['x', 'y'], correct: [1], typed: false }],
    skipped: [{ where: 'Row 3', reason: expect.stringContaining('what the correct answer "2" means') }],
    warnings: [],
  });
});

it('exits 1 with the cause when nothing can be read', () => {
  expect(readPack('Write a poem.{}')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^"quiz.txt" cannot be used. It has no questions.*essay/),
  });
});

it('marks an answer to each typed question, with the pack’s decimal commas', () => {
  const { stdout } = readPack(
    'Question;Answer\nA?;-1,250\nB?;0,5\nWrite -1,25 as a fraction.;-5/4\n',
    '--answer',
    '-1.25',
  );
  expect(JSON.parse(stdout).questions.map(({ mark }) => mark)).toEqual(['right', 'wrong', 'unfinished']);
});
