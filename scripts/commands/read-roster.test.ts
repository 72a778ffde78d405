import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { command } from './testing/command';

const run = await command('read-roster');
const folder = mkdtempSync(join(tmpdir(), 'read-roster-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readRoster(contents: string | Buffer) {
  const file = join(folder, 'class.csv');
  writeFileSync(file, contents);
  return run(file);
}

it('prints names and grades, and nothing else that the file holds', () => {
  const text =
    'Name,Grade,Role,Email\r\nZoë,K,student,z@example.org\r\nPat Lee,,teacher,p@example.org\r\nCy,,,';
  const { status, stdout } = readRoster(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    players: [{ name: 'Zoë', grade: 0 }, { name: 'Cy' }],
    skipped: [{ where: 'Row 3', reason: 'This is a teacher or another adult.' }],
  });
});

it('exits 1 with the cause when there are no children', () => {
  expect(readRoster('First Name,Last Name\n')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^"class.csv".*no names/),
  });
});
