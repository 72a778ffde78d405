import { expect, it } from 'vitest';
import { BANK } from '../../src/content/bank';
import { command } from './testing/command';

const bank = await command('bank');

const asLines = (questions: typeof BANK) => questions.map((each) => `${JSON.stringify(each)}\n`).join('');

it('prints the whole bank, one question a line, with the documented fields', () => {
  const { status, stdout, stderr } = bank();
  expect([status, stderr, stdout]).toEqual([0, '', asLines(BANK)]);
  expect(Object.keys(JSON.parse(stdout.slice(0, stdout.indexOf('\n')))).join(' ')).toBe(
    'id subject difficulty question answers correctIndex explanation',
  );
});

it('narrows to a subject and a difficulty', () => {
  expect(bank('--subject', 'history', '--difficulty', 'hard').stdout).toBe(
    asLines(BANK.filter(({ id }) => id.startsWith('history-hard-'))),
  );
});

it('refuses an unknown subject and lists the real ones', () => {
  const { status, stdout, stderr } = bank('--subject', 'juggling');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Unknown --subject "juggling". Choose one of: math, science');
});
