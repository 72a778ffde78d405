import { describe, expect, it } from 'vitest';
import { LEVELS, type Question } from '../../../rules/questions/question';
import { sizeOfText, statementsIn } from '../testing/printed-math';
import { sample } from '../testing/sample';
import { SUNNY_VILLAGE_SKILLS } from '.';

const numbersIn = (text: string) => (text.match(/\d+(,\d{3})?/g) ?? []).map(sizeOfText);

/** Reads a story's wording to decide between adding and subtracting. */
function solveStory(text: string): number {
  const [x = NaN, y = NaN] = numbersIn(text);
  const adds =
    /\d more\. How many does \w+ have now|gives.*at first|in all|has \d+ more than|That is \d+ fewer/;
  return adds.test(text) ? x + y : Math.abs(x - y);
}

function isRight({ story, prompt, promptFigure, choices }: Question, text: string): boolean {
  const value = sizeOfText(text);
  const sizes = choices.map((choice) => sizeOfText(choice.text));
  const [x = NaN, y = NaN] = numbersIn(prompt);
  if (story && solveStory(prompt.startsWith('How') ? `${story} ${prompt}` : story) !== value) return false;
  if (/[=<>]/.test(prompt)) return statementsIn(prompt.replace('?', text))[0]?.isTrue ?? false;
  if (prompt.includes('largest')) return value === Math.max(...sizes);
  if (prompt.includes('smallest')) return value === Math.min(...sizes);
  if (prompt.includes('between')) return value >= x && value <= y;
  if (prompt.startsWith('Round')) {
    const unit = prompt.includes('hundred') ? 100 : 10;
    return value % unit === 0 && value - x <= unit / 2 && x - value < unit / 2;
  }
  if (promptFigure?.kind === 'base-ten-blocks')
    return promptFigure.piles.every(({ tens, ones }) => 10 * tens + ones === value);
  return story !== undefined;
}

const CASES = SUNNY_VILLAGE_SKILLS.flatMap((skill) =>
  LEVELS.map((level) => ({ id: skill.id, level, skill })),
);

it.each(CASES)(
  '$id $level has one right choice, whole numbers only, and says nothing false',
  ({ skill, level }) => {
    for (const question of sample(skill, level, 100)) {
      const { choices, correctIndex, solution, steps } = question;
      const said = [solution, ...steps, ...choices.map(({ note }) => note ?? '')];
      expect({
        question,
        right: choices.flatMap(({ text }, i) => (isRight(question, text) ? i : [])),
        notWhole: choices.filter(({ text }) => !/^[\d,]+$/.test(text)),
        untrue: said.flatMap(statementsIn).filter(({ isTrue }) => !isTrue),
      }).toEqual({ question, right: [correctIndex], notWhole: [], untrue: [] });
    }
  },
);

describe('the reader of printed math', () => {
  it.each([
    ['Ones: 7 + 8 = 15. Write 5.', '7 + 8 = 16'],
    ['12 − 5 = 3 + 4', '12 − 5 = 3 − 4'],
    ['14 ones make 1 ten and 4 ones.', '3 tens make 40.'],
    ['995 is between 990 and 1,000.', '9 is greater than 12.'],
  ])('accepts "%s" and catches "%s"', (right, wrong) => {
    expect([right, wrong].flatMap(statementsIn).map(({ isTrue }) => isTrue)).toEqual([true, false]);
  });
});
