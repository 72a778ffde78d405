import { join } from 'node:path';
import { expect, test } from 'vitest';
import { problemsIn } from '../group';
import { sweepCommand } from '.';
import { propertyTests, sweepProperties } from './properties';

test('a sweep passes on what a command prints, and fails with it', async () => {
  const [sound, refused] = await Promise.all(
    ['bank --subject history', 'bank --subject juggling'].map(sweepCommand),
  );
  expect([problemsIn(sound), sound.notes]).toEqual([[], [expect.stringContaining('history-easy-1')]]);
  expect(problemsIn(refused)[0]).toContain('Unknown --subject');
});

test('property tests are found, and get more runs', async () => {
  expect(propertyTests()).toContain(join('src', 'content', 'regions', 'regions.test.ts'));
  const files = propertyTests().filter((file) => file.endsWith('speak.test.ts'));
  const findings = await sweepProperties(files, 1, 3);
  expect(problemsIn(findings)).toEqual([]);
  expect(findings.rows[0].value).toBe(3 * (100 + 500));
});
