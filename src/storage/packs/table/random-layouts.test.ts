// Known questions, written in random layouts, give their own keys or a question to the teacher.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPack } from '../read-pack';
import { delimited } from '../testing/files';

const letter = (index) => 'ABCDEF'[index];
// Small numbers and single letters are the choices that a key can be confused with.
const POOLS = [
  [...'0123456'],
  [...'ABCDEF'],
  ['12', '1,000', '2.5', '1/2', '3', '40'],
  ['Lima', 'Oslo', 'a "cat"', 'x; y', 'Río', 'Bern'],
];

const KEYS = {
  letters: { style: 'from-1', write: ({ right }) => letter(right) },
  'from 1': { style: 'from-1', write: ({ right }) => right + 1 },
  'from 0': { style: 'from-0', write: ({ right }) => right },
  text: { style: 'text', write: ({ answers, right }) => answers[right] },
  labelled: { style: 'text', write: ({ answers, right }) => `${letter(right)} - ${answers[right]}` },
  extra: { style: 'extra', write: ({ answers, right }) => answers[right] },
};
const ANSWER_TITLES = [
  letter,
  (index) => `Answer ${letter(index)}`,
  (index) => `option_${index + 1}`,
  (index) => `Opción ${index + 1}`,
  (index) => `Choice ${['One', 'Two', 'Three', 'Four', 'Five'][index]}`,
  (index) => String(index + 1),
];

const sheets = fc.integer({ min: 3, max: 5 }).chain((width) => {
  const question = fc.record({
    answers: fc
      .constantFrom(...POOLS)
      .chain((pool) => fc.shuffledSubarray(pool, { minLength: width, maxLength: width })),
    right: fc.nat(width - 1),
  });
  return fc.record({
    questions: fc.array(question, { minLength: 1, maxLength: 6 }),
    keys: fc.constantFrom(...Object.keys(KEYS)),
    questionTitle: fc.constantFrom('Question', 'question_text', 'Pregunta', 'Frage'),
    answerTitle: fc.constantFrom(...ANSWER_TITLES, (index) => `Wahl ${index + 1}`),
    keyTitle: fc.constantFrom(
      'Correct',
      'Answer',
      'CORRECT ANSWER',
      'correct_index',
      'Respuesta correcta',
      'Lösung',
    ),
    order: fc.shuffledSubarray(['question', 'answer', 'key', 'unused'], { minLength: 4 }),
    hasHeader: fc.constantFrom(true, true, true, false),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
  });
});

/** A right answer that stands after its wrong ones can look just like a key, so it goes first, as in Gimkit. */
function withClue(sheet) {
  const { keys, order } = sheet;
  if (keys !== 'extra') return sheet;
  const rest = order.filter((role) => role !== 'key');
  return { ...sheet, order: ['key', ...rest] };
}

function write({ questions, keys, questionTitle, answerTitle, keyTitle, order, hasHeader, delimiter }) {
  const choicesOf = ({ answers, right }) => answers.filter((_, index) => keys !== 'extra' || index !== right);
  const line = (cells) => order.flatMap((role) => cells[role]);
  const choices = choicesOf(questions[0]);
  const header = line({
    question: questionTitle,
    answer: choices.map((_, index) => answerTitle(index)),
    key: keyTitle,
    unused: 'Points',
  });
  const rows = questions.map((question, at) =>
    line({
      question: `Which is it, in ${at}?`,
      answer: choicesOf(question),
      key: KEYS[keys].write(question),
      unused: 10,
    }),
  );
  const roles = order.flatMap((role) => (role === 'answer' ? choices.map(() => role) : role));
  const truth = { headerRow: hasHeader ? 1 : null, roles, keys: KEYS[keys].style };
  return { pasted: delimited(hasHeader ? [header, ...rows] : rows, delimiter), truth };
}

const summary = (question, answers, right) => `${question} ${right} of ${[...answers].sort().join(' ')}`;
const summaryOf = ({ question, answers, correct }) =>
  summary(
    question,
    answers,
    correct.map((index) => answers[index]),
  );

it('never gives a wrong key, and gives every key once the teacher has answered', async () => {
  let [unasked, askedAboutZero] = [0, 0];
  const property = fc.asyncProperty(sheets.map(withClue), async (sheet) => {
    const { pasted, truth } = write(sheet);
    const known = sheet.questions.map(({ answers, right }, at) =>
      summary(`Which is it, in ${at}?`, answers, answers[right]),
    );
    const reading = await readPack({ pasted });
    expect(reading, pasted).not.toHaveProperty('fault');
    const read = reading.questions.map(summaryOf);
    const [{ columnDoubt, keyDoubt }] = reading.sheets;
    if (!keyDoubt?.assumed || sheet.keys !== 'from 0')
      expect(known, pasted).toEqual(expect.arrayContaining(read));
    else if (!columnDoubt) {
      expect(
        keyDoubt.meanings.map(({ style }) => style),
        pasted,
      ).toContain('from-0');
      askedAboutZero++;
    }
    if (!columnDoubt && !keyDoubt) {
      expect(read, pasted).toEqual(known);
      unasked++;
    }
    const told = await readPack({ pasted }, { sheets: { 0: truth } });
    expect(told.questions.map(summaryOf), pasted).toEqual(known);
  });
  await fc.assert(property, { seed: 15, numRuns: 500 });
  // A reader that always asked would pass the rest. About half of these sheets have only known titles.
  expect(unasked).toBeGreaterThan(150);
  expect(askedAboutZero).toBeGreaterThan(0);
});
