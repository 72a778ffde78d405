import { describe, expect, it } from 'vitest';
import { LEVELS, type Question } from '../../rules/questions/question';
import { createRandom } from '../../rules/random';
import { DESERT_DUNES_SKILLS } from './desert-dunes';
import { MEADOW_MAZE_SKILLS } from './meadow-maze';
import { timesTables } from './meadow-maze/times-tables';
import { falsehoodsIn, isTrue, numbersIn } from './testing/printed-products';
import { sample } from './testing/sample';

const EXTRA_SENTENCE = /^[^.]*(birds|sun has|lizards)[^.]*\./;

/** Solves a question in words from its wording alone. */
function solveWords({ skill, story = '', prompt, promptFigure }: Question): number {
  const text = `${story.replace(EXTRA_SENTENCE, '').replace(/Hint:.*/, '')} ${prompt}`;
  const [x = NaN, y = NaN] = numbersIn(text);
  const [larger, smaller] = [Math.max(x, y), Math.min(x, y)];
  if (skill === 'equal-groups' && promptFigure?.kind === 'array')
    return promptFigure.rows * promptFigure.columns;
  if (skill === 'equal-groups' && promptFigure?.kind === 'equal-groups')
    return promptFigure.groups * promptFigure.size;
  if (skill === 'equal-groups' || skill === 'multiplication-stories') return x * y;
  if (prompt.includes('needed')) return Math.ceil(larger / smaller);
  if (/left|the rest/.test(text)) return larger % smaller;
  return /only the quotient| can /.test(prompt) ? Math.floor(larger / smaller) : larger / smaller;
}

function isRight(question: Question, text: string): boolean {
  const { story = '', prompt, skill } = question;
  const [value = NaN] = numbersIn(text);
  const [given = NaN] = numbersIn(prompt);
  if (prompt.includes('=')) {
    return (
      isTrue(prompt.replace('?', text)) &&
      (!story.endsWith('?') || solveWords({ ...question, prompt: '' }) === value)
    );
  }
  if (skill === 'skip-counting') {
    const numbers = numbersIn(prompt.replace('?', text)).slice(-4);
    return new Set(numbers.slice(1).map((number, i) => number - (numbers[i] ?? NaN))).size === 1;
  }
  if (prompt.includes('multiple of')) return value % given === 0;
  if (prompt.includes('factor of')) return given % value === 0;
  if (prompt.includes('prime'))
    return Array.from({ length: value - 2 }, (_, i) => value % (i + 2)).every(Boolean);
  return solveWords(question) === value;
}

const CASES = [...MEADOW_MAZE_SKILLS, ...DESERT_DUNES_SKILLS].flatMap((skill) =>
  LEVELS.map((level) => ({ id: skill.id, level, skill })),
);

it.each(CASES)('$id $level has one right choice, and says nothing false', ({ skill, level }) => {
  for (const question of sample(skill, level, 100)) {
    const { story = '', choices, correctIndex, solution, steps } = question;
    const said = [story, solution, ...steps, ...choices.map(({ note }) => note ?? '')];
    expect({
      question,
      right: choices.flatMap(({ text }, i) => (isRight(question, text) ? i : [])),
      untrue: said.flatMap(falsehoodsIn),
    }).toEqual({ question, right: [correctIndex], untrue: [] });
  }
});

describe('times tables', () => {
  const factorsIn = ({ prompt }: Question) => numbersIn(prompt).sort((a, b) => a - b);

  it.each(LEVELS)('asks any fact that is wanted at level %i', (level) => {
    const random = createRandom(level);
    for (let a = 2; a <= 12; a++) {
      for (let b = a; b <= 12; b++) {
        const question = timesTables.ask(level, random, `${a}x${b}`);
        expect([question.fact, factorsIn(question)]).toEqual([`${a}x${b}`, [a, b]]);
      }
    }
  });

  it('names its fact, and covers all 66 over the three levels', () => {
    const questions = LEVELS.flatMap((level) => sample(timesTables, level, 300));
    expect(questions.map(({ fact }) => fact)).toEqual(
      questions.map((question) => factorsIn(question).join('x')),
    );
    expect(new Set(questions.map(({ fact }) => fact)).size).toBe(66);
  });

  it.each(['1x7', '7x13', 'seven', '2.5x4'])('ignores the unknown fact "%s"', (fact) => {
    expect(timesTables.ask(1, createRandom(1), fact)).toEqual(timesTables.ask(1, createRandom(1)));
  });
});

it.each([
  ['First, (3 × 4) − 4 = 2 × 4.', '3 + 4 = 7 × 2 = 14'],
  ['So 1,203 ÷ 5 = 240 R 3.', '37 ÷ 5 = 6 R 7'],
  ['4 × 6 = 24, which is more than 20.', '4 × 5 = 20, which is less than 20.'],
])('the reader of printed products accepts "%s" and catches "%s"', (right, wrong) => {
  expect([right, wrong].map((text) => falsehoodsIn(text).length)).toEqual([0, 1]);
});
