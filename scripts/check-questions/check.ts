// Checks one printed question: its key, its choices, every sentence that explains it, its pictures and its tags.
import { claimOf, isInstruction } from './claims';
import { same, type Value } from './exact';
import { shownBy } from './figures';
import { evaluate, holds, type Names } from './formula';
import { faultyMethod } from './misconceptions';
import { readSentence, sentencesIn, table, withoutNumbers } from './printed';
import type { PrintedFigure, PrintedQuestion } from './question';
import { solve } from './solve';

export const emptyTally = () => ({
  questions: 0,
  pictures: 0,
  /** Sentences whose claim was worked out and found true. */
  verified: 0,
  /** Sentences with a number but no claim, from the list in `claims.ts`. */
  instructions: 0,
  /** Sentences with no number and no claim about this question, such as "Good try!" */
  advice: 0,
  tags: 0,
  tagsVerified: 0,
  faults: [] as { question: PrintedQuestion; fault: string }[],
});
export type Tally = ReturnType<typeof emptyTally>;

type Solved = ReturnType<typeof solve>;

const extend = (names: Names, more: Names): Names => Object.assign(Object.create(names), more);

const FORMS: Record<string, RegExp> = {
  fraction: /^\d+\/\d+$/,
  mixed: /^\d+ \d+\/\d+$/,
  decimal: /^\d+\.\d+$/,
};

/** With a remainder, 3 R 1 and 2 R 5 are the same amount when the divisor is 4. */
const EQUAL = 'a = b and a.rest = b.rest or a.rest + b.rest > 0 and a × y + a.rest = b × y + b.rest';

function* choiceFaults(question: PrintedQuestion, { choices, right, names }: Solved) {
  const key = choices[question.correctIndex];
  for (const found of right) {
    if (found.length !== 1 || found[0] !== key)
      yield `the key is ${key?.text}, but the right choices are [${found.map(({ text }) => text).join('; ')}]`;
  }
  for (const [index, a] of choices.entries()) {
    for (const b of choices.slice(index + 1))
      if (holds(EQUAL, extend(names, { a, b }))) yield `${a.text} and ${b.text} are equal`;
  }
  const form = / as a (decimal|fraction|mixed)/.exec(question.prompt)?.[1];
  if (form && !FORMS[form]?.test(key?.text ?? '')) yield `the key is not written as a ${form}`;
  if (!question.solution.includes(key?.text ?? '?')) yield 'the solution does not hold the key';
}

/** `last` is the last number before a sentence, and `before` the one before that. */
function* sentenceFaults(lines: string[], about: Names, tally: Tally) {
  const earlier: Value[] = [];
  for (const sentence of lines.flatMap(sentencesIn)) {
    const { shape, values, names } = readSentence(sentence);
    const claim = claimOf(shape);
    const known = Object.assign(extend(about, names), { last: earlier.at(-1), before: earlier.at(-2) });
    earlier.push(...values);
    if (values.some(({ has }) => !has?.isTrue?.n)) yield `false equation: ${sentence}`;
    else if (claim && !(typeof claim === 'string' ? holds(claim, known) : claim(values, known)))
      yield `false: ${sentence}`;
    else if (claim || /^[^#@\d]*§[^#@\d]*$/.test(shape)) tally.verified++;
    else if (isInstruction(shape)) tally[shape.includes('§') ? 'verified' : 'instructions']++;
    else if (/[#@\d]|^That /.test(shape)) yield `cannot read: ${sentence}`;
    else tally.advice++;
  }
}

/** What a picture must show, by skill, kind and prompt. Unless listed here, the key and every given. */
const mustShow = table({
  'equal-groups _ \\(*#*#*#*#*': ['key', 'y'],
  'missing-factor _ # × # = *#*': ['key', 'z', 'x × y'],
  'long-division _ *#*#*': ['key', 'y', 'key × y'],
  'fraction-times-whole (*#){0,}*': ['key'],
  'decimal-to-fraction _ # = ?/#': ['x'],
  'powers-of-ten *#*#*': ['key', 'x'],
  'unit-rates bar-model *': ['key', 'x ÷ y', 'z ÷ w'],
  '_ hundred-grid *percent*|_ hundred-grid # is what percent of #?': ['key'],
  '(percent-of|find-whole-or-percent|discounts) double-number-line *': ['key', 'max(x, y)'],
  'discounts bar-model (*#){0,}*': ['key', 'x'],
});

function* figureFaults(figure: PrintedFigure, question: PrintedQuestion, { given, names }: Solved) {
  const shown = shownBy(figure);
  const listed = mustShow(`${question.skill} ${figure.kind} ${withoutNumbers(question.prompt)}`);
  const needed = listed?.map((each) => evaluate(each, names)) ?? [names.key as Value, ...given];
  for (const value of needed) {
    if (!shown.some((each) => same(each, value)))
      yield `the ${figure.kind} does not show ${value.text ?? `${value.n}/${value.d}`}`;
  }
}

function* faultsOf(question: PrintedQuestion, tally: Tally) {
  const solved = solve(question);
  const { choices, names } = solved;
  yield* choiceFaults(question, solved);
  const hint = /Hint: .*/.exec(question.story ?? '') ?? [];
  yield* sentenceFaults([...hint, question.solution, ...question.steps], names, tally);
  for (const figure of [question.promptFigure, question.figure]) {
    if (!figure) continue;
    tally.pictures++;
    yield* figureFaults(figure, question, solved);
  }
  for (const [index, { text, misconception, note }] of question.choices.entries()) {
    const chosen = extend(names, { choice: choices[index] });
    if (note) yield* sentenceFaults([note], chosen, tally);
    if (!misconception) continue;
    tally.tags++;
    const method = faultyMethod(misconception, question.skill);
    if (!method) continue;
    if (typeof method === 'string' ? holds(method, chosen) : method(question.prompt, chosen))
      tally.tagsVerified++;
    else yield `${misconception} does not give ${text}`;
  }
}

export function check(question: PrintedQuestion, tally: Tally): void {
  tally.questions++;
  try {
    for (const fault of faultsOf(question, tally)) tally.faults.push({ question, fault });
  } catch (error) {
    tally.faults.push({ question, fault: error instanceof Error ? error.message : String(error) });
  }
}
