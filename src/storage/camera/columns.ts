// Answers a field at a time, with like beside like, which deflates far better than one answer after another.
import * as v from 'valibot';

type Fields = Record<string, unknown>;

/** Stands for a field that an answer does not have. A real `false`, or a list, is put in a list of its own. */
const ABSENT = false;
/** Stands for a choice that is the right answer. */
const SAME = true;

export const columnsSchema = v.pipe(
  v.record(v.string(), v.array(v.unknown())),
  v.check((columns) => Object.values(columns).every(({ length }) => length === columns.id?.length)),
);
type Columns = v.InferOutput<typeof columnsSchema>;

/** What a number is written as the difference from. It may look at the fields before it in this list. */
const GUESSES: Record<string, (answer: Fields, before: Fields) => unknown> = {
  number: (_, before) => before.number,
  at: (_, before) => before.at,
  stamp: (answer) => answer.at,
};

export function toColumns(answers: readonly object[]): Columns {
  const rows = (answers as Fields[]).map((answer, index, all) => {
    const row: Fields = { ...answer, chosen: answer.chosen === answer.rightAnswer ? SAME : answer.chosen };
    for (const [name, guess] of Object.entries(GUESSES))
      row[name] = Number(answer[name]) - Number(guess(answer, all[index - 1] ?? {}) ?? 0);
    return row;
  });
  const names = new Set(rows.flatMap(Object.keys));
  return Object.fromEntries([...names].map((name) => [name, rows.map((row) => boxed(row[name]))]));
}

const boxed = (value: unknown) =>
  value === undefined ? ABSENT : value === ABSENT || Array.isArray(value) ? [value] : value;

/** Nothing is checked here: the rows go on to a backup's parser. */
export function fromColumns(columns: Columns): Fields[] {
  const entries = Object.entries(columns);
  let before: Fields = {};
  return (columns.id ?? []).map((_, index) => {
    const cells = entries.map(([name, column]) => [name, column[index]] as const);
    const answer: Fields = Object.fromEntries(
      cells
        .filter(([, cell]) => cell !== ABSENT)
        .map(([name, cell]) => [name, Array.isArray(cell) ? cell[0] : cell]),
    );
    if (answer.chosen === SAME) answer.chosen = answer.rightAnswer;
    for (const [name, guess] of Object.entries(GUESSES))
      answer[name] = Number(answer[name]) + Number(guess(answer, before) ?? 0);
    return (before = answer);
  });
}
