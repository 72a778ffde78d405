import { beforeAll, expect, it } from 'vitest';
import { SKILLS } from '../../src/testing/skills';
import { command } from './testing/command';

const questions = await command('questions');
const run = (flags: string) => questions(...flags.split(' '));

function print(flags: string) {
  const { status, stdout, stderr } = run(flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

let all: ReturnType<typeof print>;
beforeAll(() => {
  all = print('--count 2 --seed 7');
});

it('prints that many questions for each skill and level, with the documented fields', () => {
  expect(all.map(({ skill, level, standard }) => [skill, level, standard])).toEqual(
    SKILLS.flatMap(({ id, standard }) => [1, 1, 2, 2, 3, 3].map((level) => [id, level, standard])),
  );
  for (const question of all) {
    expect(Object.keys(question)).toEqual(
      expect.arrayContaining(['prompt', 'spoken', 'choices', 'correctIndex', 'solution', 'steps']),
    );
  }
  expect(all.flatMap(({ choices }) => choices)).toContainEqual({
    text: expect.any(String),
    misconception: expect.any(String),
    note: expect.any(String),
  });
});

it('gives a skill the same questions for a seed whatever else is printed, and others for another seed', () => {
  const among = all.filter(({ skill, level }) => skill === 'discounts' && level === 2);
  expect(print('--count 2 --seed 7 --skill discounts --level 2')).toEqual(among);
  expect(print('--count 2 --seed 8 --skill discounts --level 2')).not.toEqual(among);
});

it.each([
  ['--skill juggling', 'Unknown --skill "juggling"'],
  ['--level 4', 'Unknown --level "4"'],
  ['--count 0', '--count must be a whole number of at least 1'],
  ['--loud', 'Unknown option --loud'],
])('refuses %s, naming the cause on standard error', (flags, cause) => {
  expect(run(flags)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
