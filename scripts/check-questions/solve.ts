// Solves a question from its story, its prompt and its picture.
import { exact, same, sum, type Value } from './exact';
import { evaluate, holds, type Names } from './formula';
import { countsIn } from './figures';
import { FUNCTIONS, PLACES } from './functions';
import { lettered, numbersIn, readMath, table, withoutNumbers } from './printed';
import type { PrintedQuestion } from './question';
import { ASIDE, storyCalculation, withPlainNames } from './stories';

/** The calculation that a prompt asks for, or what must hold of the right `choice`. */
const promptMeaning = table({
  '(? + #|# + ?) = #': 'b − a',
  '# − ? = #|# = ? + #|# = # and ? ones': 'a − b',
  '? − # = #|# and # = ?': 'a + b',
  '# + # = ? + #': 'a + b − c',
  '(? × #|# × ?) = #': 'b ÷ a',
  '# = (# × ?|? × #)|# ÷ ? = #': 'a ÷ b',
  '# = # ÷ ?': 'b ÷ a',
  '? ÷ # = #': 'b × a',
  '# = ? ÷ #|How many are in # (rows|groups) of #?|# = ?/#': 'a × b',
  '?/# = #': 'b × a',
  '# = #/?': 'b ÷ a',
  '#/? = #|# is what percent of #?': 'a ÷ b',
  '# × # = (# × ?|? × #)': 'a × b ÷ c',
  '\\(# × #\\) + # = ? × #': '(a × b + c) ÷ d',
  '\\(# × #\\) − # = ? × #': '(a × b − c) ÷ d',
  '# : # = # : ?': 'b × c ÷ a',
  '# : # = ? : #': 'a × c ÷ b',
  '# of ? = #': 'b ÷ a',
  'Write # as a (decimal|fraction|mixed number).': 'a',
  'Round # to the nearest ten.': 'round(a, 10)',
  'Round # to the nearest hundred.': 'round(a, 100)',
  'Leave out the remainder. Find only the quotient of # ÷ #.': 'floor(a ÷ b)',
  'Find the quotient and the remainder. # ÷ # = ?': 'choice = floor(a ÷ b) and choice.rest = a mod b',
  'Count by #s: #, #, #, ?': 'c − b = d − c = choice − d and size(c − b) = a',
  'Count by #s: #, #, ?, #': 'c − b = choice − c = d − choice and size(c − b) = a',
  'Count by #s: #, ?, #, #': 'choice − b = c − choice = d − c and size(d − c) = a',
  'Skip count: #, #, #, ?': 'b − a = c − b = choice − c',
  'Skip count: #, #, ?, #': 'b − a = choice − b = c − choice',
  'Skip count: #, ?, #, #': 'choice − a = b − choice = c − b',
  'Which (number |)is between # and #?|# < ? < #': 'a < choice < b',
  '? < #': 'choice < a',
  '? > #': 'choice > a',
  'Which _ is the largest?': 'choice = largest',
  'Which _ is the smallest?': 'choice = smallest',
  'Which number is a multiple of #?': 'choice mod a = 0',
  'Which number is a factor of #?': 'a mod choice = 0',
  'Which number is prime?': 'prime(choice)',
});

/** For a prompt that is a picture, `a`, `b` and `c` are the counts in it. */
const pictureMeaning = table({
  'What number do the blocks show?': 'a + b',
  'How many dots are there in all?': 'a × b',
  'What fraction is shaded?|*Each _ is one whole. Name the shaded amount as a fraction.': 'a ÷ b',
  'What fraction is not shaded?': '(b − a) ÷ b',
  '* eats what is crossed out. What fraction of the * is gone?': 'c ÷ b',
  '* eats what is crossed out. What fraction of the * is left?': '(b − c) ÷ b',
});

interface Reading {
  meaning: string;
  numbers: Value[];
}

function readPrompt(prompt: string): Reading | undefined {
  const numbers = numbersIn(prompt);
  const shape = withoutNumbers(prompt);
  if (/^#( \+ #)+ = \? × #$/.test(shape))
    return { meaning: 'a ÷ b', numbers: [sum(numbers.slice(0, -1)), ...numbers.slice(-1)] };
  const letters = [...'abcdefgh'];
  const expression = /^((?:[-#+−×÷()[\] ]|of)+) = \?$/.exec(shape)?.[1];
  const meaning = expression?.replace(/#/g, () => letters.shift() ?? '?') ?? promptMeaning(shape);
  return meaning ? { meaning, numbers } : undefined;
}

/** Every way in which the question is put. All of them must lead to the key. */
function readings({ story = '', prompt, promptFigure }: PrintedQuestion): (Reading | undefined)[] {
  const whole = `${story} ${prompt}`.trim();
  const pictured = pictureMeaning(whole);
  if (pictured && promptFigure) return [{ meaning: pictured, numbers: countsIn(promptFigure) }];
  const direct = readPrompt(whole);
  if (direct || !story) return [direct];
  const told = (story.endsWith('?') ? story : whole).replace(ASIDE, '').replace(/ Hint: [^.]+\./, '');
  const meaning = storyCalculation(withPlainNames(withoutNumbers(told)));
  const fromStory = meaning ? { meaning, numbers: numbersIn(told) } : undefined;
  return story.endsWith('?') ? [fromStory, readPrompt(prompt)] : [fromStory];
}

/** The calculation with its numbers written in, such as `70 − 11` for `? + 11 = 70`. */
function calculation({ meaning, numbers }: Reading) {
  const letters = [...new Set(meaning.match(/\b[a-h]\b/g))];
  const given = meaning.includes('choice')
    ? numbers
    : letters.flatMap((letter) => numbers[letter.charCodeAt(0) - 97] ?? []);
  const sign = / ([+−×÷]|of|mod) /.exec(meaning)?.[1] ?? '';
  const signs = { adding: '+', subtracting: '−', multiplying: '× of', dividing: '÷ mod' };
  const doing = Object.entries(signs).map(([name, its]) => [
    name,
    exact(its.split(' ').includes(sign) ? 1 : 0),
  ]);
  return { given, ...Object.fromEntries(doing) } as { given: Value[] } & Names;
}

const COUNTS = Array.from({ length: 20 }, (_, index) => exact(index + 1));

/**
 * The right choices, and the names that the tables use: `x`, `y`, `z` and `w` are the numbers of the
 * calculation in its order (70 and 11 for `? + 11 = 70`), and `adding` and the like tell its first sign.
 */
export function solve(question: PrintedQuestion) {
  const choices = question.choices.map(({ text }) => readMath(text));
  const extremes = { largest: FUNCTIONS.max(...choices), smallest: FUNCTIONS.min(...choices) };
  const all = readings(question).map((reading) => {
    if (!reading) throw new SyntaxError('cannot read the question');
    return reading;
  });
  const right = all.map(({ meaning, numbers }) => {
    const names = { ...FUNCTIONS, ...extremes, ...lettered(numbers) };
    if (meaning.includes('choice')) return choices.filter((choice) => holds(meaning, { ...names, choice }));
    const answer = evaluate(meaning, names);
    return choices.filter((choice) => same(choice, answer));
  });
  // A story's "3 degrees colder" is printed as + (−3), and the explanation follows the print.
  const shown = question.skill.includes('negatives') ? all.at(-1) : all[0];
  const { given, ...doing } = calculation(shown as Reading);
  const aside = numbersIn(ASIDE.exec(question.story ?? '')?.[0] ?? '')[0];
  const names: Names = Object.assign(Object.create(FUNCTIONS), extremes, doing, lettered(given, 'xyzw'), {
    key: choices[question.correctIndex],
    aside,
    someGiven: given,
    otherGiven: given,
    someChoice: choices,
    somePlace: PLACES,
    someCount: COUNTS,
    negatives: exact(given.filter(({ n }) => n < 0n).length),
  });
  return { choices, right, given, names };
}
