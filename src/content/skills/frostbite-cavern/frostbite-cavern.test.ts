import { describe, expect, it } from 'vitest';
import { LEVELS, type Question } from '../../../rules/questions/question';
import { bestFormTrick } from '../testing/form-tricks';
import { fractionStatementsIn } from '../testing/printed-fractions';
import { sizeOfText } from '../testing/printed-math';
import { sample, shareTagged } from '../testing/sample';
import { FROSTBITE_CAVERN_SKILLS } from '.';

const AMOUNT = /(\d+ )?\d+\/\d+|\d+(\.\d+)?/g;
const FORMS = { fraction: /^\d+\/\d+$/, mixed: /^\d+ \d+\/\d+$/, decimal: /^\d+\.\d+$/ };

const holds = (statement: string) => fractionStatementsIn(statement)[0]?.isTrue ?? false;

function shareOfPicture({ prompt, promptFigure }: Question): number {
  const bars = promptFigure?.kind === 'fraction-bars' ? promptFigure.bars : [];
  const marked = bars.reduce((total, bar) => total + (bar.crossedOut ?? bar.shaded[0] ?? NaN) / bar.parts, 0);
  return /not shaded|left/.test(prompt) ? 1 - marked : marked;
}

/** Reads a story's wording to choose the operation. */
function equationOf(story: string): string {
  const sign = /pies|laps|crystals/.test(story) ? '×' : /another|pours|in a pie/.test(story) ? '+' : '−';
  return (story.match(AMOUNT) ?? []).join(` ${sign} `);
}

function isRight(question: Question, text: string): boolean {
  const { story, prompt, promptFigure, choices } = question;
  const size = sizeOfText(text);
  const sizes = choices.map((choice) => sizeOfText(choice.text));
  const [first, second] = prompt.match(AMOUNT) ?? [];
  if (promptFigure) return Math.abs(shareOfPicture(question) - size) < 1e-9;
  if (story && !holds(`${equationOf(story)} = ${text}`)) return false;
  if (prompt.includes('=')) return holds(prompt.replace('?', text));
  if (prompt.includes('largest')) return size === Math.max(...sizes);
  if (prompt.includes('smallest')) return size === Math.min(...sizes);
  if (prompt.includes('between')) return !holds(`${text} < ${first}`) && !holds(`${text} > ${second}`);
  if (prompt.startsWith('Write')) return holds(`${first} = ${text}`);
  return story !== undefined;
}

const CASES = FROSTBITE_CAVERN_SKILLS.flatMap((skill) =>
  LEVELS.map((level) => ({ id: skill.id, level, skill })),
);

describe.each(CASES)('$id $level', ({ skill, level }) => {
  let asked: Question[] | undefined;
  const questions = () => (asked ??= sample(skill, level, 500));

  it('has one right choice and says nothing false', () => {
    const faults = questions().flatMap((question) => {
      const { choices, correctIndex, solution, steps } = question;
      const said = [solution, ...steps, ...choices.map(({ note }) => note ?? '')];
      const untrue = said.flatMap(fractionStatementsIn).filter(({ isTrue }) => !isTrue);
      const keyIsRight = choices.every(({ text }, i) => isRight(question, text) === (i === correctIndex));
      return keyIsRight && untrue.length === 0 ? [] : { question, untrue };
    });
    expect(faults[0]).toBeUndefined();
  });

  it('says which form its prompt names, and when it cannot be typed', () => {
    for (const { prompt, form, needsChoices = false, choices, correctIndex } of questions()) {
      expect(needsChoices, prompt).toBe(prompt.startsWith('Which'));
      expect(form, prompt).toBe(needsChoices ? undefined : /fraction|mixed|decimal/.exec(prompt)?.[0]);
      if (form) expect(choices[correctIndex]?.text).toMatch(FORMS[form]);
    }
  });

  it('does not give the answer away by its form, and tags 55% of wrong choices', () => {
    const { name, wins } = bestFormTrick(questions());
    expect(wins, name).toBeLessThanOrEqual(0.45);
    expect(shareTagged(questions())).toBeGreaterThanOrEqual(0.55);
  });
});

it.each([
  ['18/12 = 1 6/12.', '1/2 + 1/3 = 2/5'],
  ['2 wholes are 200 hundredths.', '0.07 is 7 tenths.'],
  ['0.2 × 10³ = 200', '630 ÷ 1,000 = 6.3'],
  ['2/6 is between 2/8 and 2/5.', '0.25 is greater than 0.7.'],
])('the reader of printed fractions accepts "%s" and catches "%s"', (right, wrong) => {
  expect([right, wrong].flatMap(fractionStatementsIn).map(({ isTrue }) => isTrue)).toEqual([true, false]);
});
