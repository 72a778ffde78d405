import { expect, test } from 'vitest';
import { SKILLS } from '../../content/skills';
import { createRandom } from '../random';
import { extraKeysFor, matchTyped } from './typed';

function mark(key, typed, form?) {
  const verdict = matchTyped({ choices: [{ text: '987' }, { text: key }], correctIndex: 1, form }, typed);
  return 'hint' in verdict ? 'hint' : verdict.index === 1 ? 'right' : 'wrong';
}

test.each([
  ['1/2', ['2/4', '0.5', '.50', ' 1 / 2 ', '50%', '½'], ['2/1', '0.05', '-1/2']],
  ['1 1/2', ['3/2', '1.5', '1  2/4'], ['11/2']],
  ['1,200', ['1200', '1,200', '1200.0', '01200', '１２００'], ['1.200']],
  ['−3', ['-3', '−3', '- 3', '-6/2'], ['3']],
  ['0', ['-0', '0/5', '0.0'], ['0.001']],
  ['0.3', ['3/10', '0.30'], ['0.30000000000000004']],
  ['40%', ['40%', '40', '40 %'], ['4%']],
  ['7 R 2', ['7r2', '7 R 2'], ['7', '2 R 7', '7.2', '7/2']],
  ['7', ['7 R 0'], ['7 R 1']],
  ['2 : 3', ['4:6'], ['3:2']],
])('for %s, %j are right and %j wrong', (key, rights, wrongs) => {
  expect(rights.map((typed) => mark(key, typed))).toEqual(rights.map(() => 'right'));
  expect(wrongs.map((typed) => mark(key, typed))).toEqual(wrongs.map(() => 'wrong'));
});

test.each(['', ' ', '-', '.', '1/0', '1/', '1..2', '1,20', '3 4', 'seven', '1e3', '<b>', '--3'])(
  '"%s" is not a miss',
  (typed) => {
    expect(mark('7', typed)).toBe('hint');
  },
);

test('where the question names a form, another is sent back and not marked', () => {
  expect([
    mark('0.25', '1/4', 'decimal'),
    mark('25/100', '0.25', 'fraction'),
    mark('1 1/2', '3/2', 'mixed'),
  ]).toEqual(['hint', 'hint', 'hint']);
  expect(mark('25/100', '1/4', 'fraction')).toBe('right');
});

test('every choice of every skill can be typed on its keypad, and is marked as that choice', () => {
  const random = createRandom(1);
  const questions = SKILLS.flatMap((skill) =>
    [1, 2, 3, 1, 2, 3, 1, 2, 3].map((level) => skill.ask(level, random)),
  );
  for (const question of questions.filter(({ needsChoices }) => !needsChoices)) {
    question.choices.forEach(({ text }, index) => {
      const typed = text.replaceAll(',', '');
      expect(extraKeysFor(question).reduceRight((rest, key) => rest.replaceAll(key, ''), typed)).toMatch(
        /^\d+$/,
      );
      const verdict = matchTyped(question, typed);
      if (index === question.correctIndex || !question.form)
        expect(verdict, question.prompt).toEqual({ index });
    });
  }
});
