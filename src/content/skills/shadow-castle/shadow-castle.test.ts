import { describe, expect, it } from 'vitest';
import { LEVELS, type Question } from '../../../rules/questions/question';
import { sample } from '../testing/sample';
import { SHADOW_CASTLE_SKILLS } from '.';
import { claimsIn, evaluate, isClose, numbersIn } from './testing/read-math';
import { bestSignTrick } from './testing/sign-tricks';
import { solveStory } from './testing/solve-story';

function isRight({ story, prompt, choices }: Question, text: string): boolean {
  const value = evaluate(text);
  const values = choices.map((choice) => evaluate(choice.text));
  const [x = NaN, y = NaN] = numbersIn(prompt);
  const tellsAll = story?.endsWith('?');
  if (story && !isClose(solveStory(tellsAll ? story : `${story} ${prompt}`), value)) return false;
  if (/[=<>]/.test(prompt)) return claimsIn(prompt.replace('?', text))[0]?.isTrue ?? false;
  if (prompt.includes('is what percent of')) return isClose(value, x / y);
  if (prompt.includes('largest')) return value === Math.max(...values);
  if (prompt.includes('smallest')) return value === Math.min(...values);
  if (prompt.includes('between')) return value >= x && value <= y;
  return story !== undefined;
}

function figureMatches({ figure, choices, correctIndex }: Question): boolean {
  const answer = choices[correctIndex]?.text ?? '';
  switch (figure?.kind) {
    case 'expression':
      return figure.lines.every(({ text }) => isClose(evaluate(text), evaluate(answer)));
    case 'number-line': {
      const { marks, jumps = [] } = figure;
      // Where no mark is the answer, the size of a jump is.
      const shown = marks.find(({ highlight }) => highlight)?.label ?? jumps[0]?.label.replace('+', '');
      return shown === answer && marks.every(({ at, label }) => isClose(at, evaluate(label)));
    }
    case 'double-number-line': {
      const ticks = figure.ticks.slice(1);
      const rates = ticks.map(({ top, bottom }) => evaluate(top) / evaluate(bottom));
      return (
        rates.every((rate) => isClose(rate, rates[0] ?? NaN)) &&
        ticks.find(({ highlight }) => highlight)?.top === answer
      );
    }
    case 'hundred-grid':
      return `${figure.grids.flatMap(({ shaded }) => shaded).reduce((a, b) => a + b)}%` === answer;
    case 'bar-model':
      return (
        [figure.total, ...figure.rows.flatMap(({ parts }) => parts)].find((part) => part?.highlight)
          ?.label === answer
      );
    default:
      return false;
  }
}

const CASES = SHADOW_CASTLE_SKILLS.flatMap((skill) =>
  LEVELS.map((level) => ({ id: skill.id, level, skill })),
);

it.each(CASES)(
  '$id $level has one right choice and a matching figure, and says nothing false',
  ({ skill, level }) => {
    for (const question of sample(skill, level, 150)) {
      const { choices, correctIndex, solution, steps } = question;
      const said = [solution, ...steps, ...choices.map(({ note }) => note ?? '')];
      expect({
        question,
        right: choices.flatMap(({ text }, i) => (isRight(question, text) ? i : [])),
        untrue: said.flatMap(claimsIn).filter(({ isTrue }) => !isTrue),
        figureMatches: figureMatches(question),
      }).toEqual({ question, right: [correctIndex], untrue: [], figureMatches: true });
    }
  },
);

it.each(CASES.filter(({ id }) => id.endsWith('negatives')))(
  '$id $level cannot be guessed from the signs',
  ({ skill, level }) => {
    const { name, wins } = bestSignTrick(sample(skill, level, 500));
    expect(wins, name).toBeLessThanOrEqual(0.36);
  },
);

describe('the checks themselves', () => {
  it.each([
    ['Last, add: 2 + 3 × 4 = 14.', '2 + 3 × 4 = 20'],
    ['So 25% of 80 is 20.', 'So 25% of 80 is 25.'],
    ['−1 1/2 < −1.25', '−9 is greater than −2.'],
    ['4 : 6 = 2 : 3', '5 − (−3) = 2'],
  ])('accept "%s" and catch "%s"', (right, wrong) => {
    expect([right, wrong].flatMap(claimsIn).map(({ isTrue }) => isTrue)).toEqual([true, false]);
  });

  it('catch an answer that is the only negative with its opposite shown', () => {
    const choices = ['−7', '7', '−3', '12'].map((text) => ({ text }));
    expect(bestSignTrick([{ choices, correctIndex: 0 }]).wins).toBe(1);
  });
});
