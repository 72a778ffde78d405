// Reads the rows of a table whose columns are settled.
import { msg } from '@lingui/core/macro';
import type { PackQuestion } from '../../../rules/quiz/pack';
import type { Text } from '../../../rules/words/text';
import { limitQuestions } from '../limits';
import type { Entry, KeyDoubt, KeyStyle, SheetReading } from '../reading';
import { PICTURE_LEFT_OUT, warningsFor } from '../warnings';
import type { Columns } from './columns';
import { flawIn } from './flaws';
import { hintsOf } from './hints';
import { readKey, type Key } from './key';
import { alsoFromZero, settleStyles, type Styles } from './key-style';
import { isInstructions } from './makers';
import {
  isTyped,
  keyText,
  namesNothing,
  readInStyle,
  readWithoutStyle,
  unmarked,
  type Outcome,
} from './question';
import { rowReader, type Row } from './row';
import type { Line } from './table';

/** A row is read by itself, or has a key that depends on the table's style. */
type Pending = { line: Line; row: Row } & ({ outcome: Outcome } | { key: Key });
type Meaning = Outcome & { style?: KeyStyle };

const NAME_THE_COLUMNS = msg`Give the columns titles such as Question, Answer A, Answer B and Correct letter.`;
const TO_SETTLE: Record<KeyStyle, Text> = {
  'from-1': msg`If it counts from 1 or A, title its column "Correct number" or "Correct letter".`,
  'from-0': msg`If it counts from 0, title its column "Correct number from 0".`,
  text: msg`If it is the text of one of the answers, title its column "Correct text".`,
  extra: msg`If it is one more choice, title the others "Wrong answer 1", "Wrong answer 2" and so on.`,
};
const COUNTED_FROM_1 = msg`The sheet does not say whether its keys count from 1 or from 0. They are counted from 1.`;

function pendingRows(columns: Columns): Pending[] {
  const toRow = rowReader(columns.roles, columns.titles);
  const rows = columns.lines
    .map((line) => ({ line, row: toRow(line.cells) }))
    // Templates number their empty rows.
    .filter(
      ({ row }) =>
        [row.question, ...row.keys, ...row.answers, ...row.wrong].some(Boolean) && !isInstructions(row),
    );
  limitQuestions(rows.length);
  return rows.map(({ line, row }) => {
    const flaw = flawIn(line, columns);
    const outcome = readWithoutStyle(row);
    // A spreadsheet with decimal commas stores a maker's 1,3 as 1.3.
    const text =
      columns.isMakers && !row.answers.includes(keyText(row))
        ? keyText(row).replace(/^(\d)\.([1-9])$/, '$1,$2')
        : keyText(row);
    if (flaw) return { line, row, outcome: { ...(outcome ?? unmarked(row)), problem: flaw } };
    return outcome ? { line, row, outcome } : { line, row, key: readKey(text, row.answers) };
  });
}

/** A key such as B, with nothing in the columns of choices, is an unfinished row and no typed answer. */
function isUnfinished(row: Row, { question }: Outcome, { number }: Styles): boolean {
  if (!question.typed || isTyped(row) || row.answers.length < 2 || row.answers.some(Boolean)) return false;
  const key = keyText(row);
  const countsColumns = !number.includes('text') && !number.includes('extra');
  return /^[a-f]$/i.test(key) || (countsColumns && /^\d$/.test(key) && Number(key) <= row.answers.length);
}

const rightAnswers = ({ question: { answers, correct } }: Outcome) =>
  correct.map((index) => answers[index] ?? '');

/** One meaning, or one for each style if they differ. */
function meaningsOf(pending: Pending, styles: Styles, isStrict: boolean): Meaning[] {
  const { row } = pending;
  if ('outcome' in pending)
    return [isUnfinished(row, pending.outcome, styles) ? namesNothing(row) : pending.outcome];
  const { key } = pending;
  // A key that is unlike the answers can only be a position.
  const positions = styles[key.kind].filter((style) => style === 'from-1' || style === 'from-0');
  const possible = key.alike || positions.length === 0 ? styles[key.kind] : positions;
  const meanings = possible.map((style) => ({
    ...readInStyle(row, key, style, isStrict && possible.length === 1),
    style,
  }));
  return new Set(meanings.map((meaning) => rightAnswers(meaning).join('\n'))).size > 1
    ? meanings
    : meanings.slice(0, 1);
}

function withDetails(question: PackQuestion, row: Row): PackQuestion {
  const details = (['subject', 'difficulty', 'explanation'] as const).filter((detail) => row[detail]);
  return { ...question, ...Object.fromEntries(details.map((detail) => [detail, row[detail]])) };
}

function toEntry(where: Text, { line, row }: Pending, meanings: Meaning[], { doubt, roles }: Columns): Entry {
  const [only = unmarked(row)] = meanings.length === 1 ? meanings : [];
  const question = withDetails(only.question, row);
  const skip = { where, raw: line.cells, draft: question };
  if (doubt) return { ...skip, waits: true, skipped: [doubt, NAME_THE_COLUMNS] };
  if (meanings.length > 1) {
    const advice = meanings.map(({ style = 'text' }) => TO_SETTLE[style]);
    const written = keyText(row);
    return {
      ...skip,
      waits: true,
      skipped: [msg`The sheet does not say what the correct answer "${written}" means.`, ...advice],
    };
  }
  if (only.problem) return { ...skip, skipped: only.problem };
  const ofCells = line.warnings
    .filter(({ column }) => roles[column] !== 'unused')
    .map(({ reason }) => reason);
  return {
    where,
    raw: line.cells,
    question,
    warnings: [...ofCells, ...warningsFor(question), ...(row.picture ? [PICTURE_LEFT_OUT] : [])],
  };
}

/** The row that shows best how the styles differ. */
function doubtAmong(rows: { where: Text; row: Row; meanings: Meaning[] }[]): KeyDoubt | undefined {
  const merit = (meanings: Meaning[]) =>
    new Set(meanings.map((meaning) => rightAnswers(meaning).join()).filter(Boolean)).size;
  const [example] = rows
    .filter(({ meanings }) => meanings.length > 1)
    .sort((a, b) => merit(b.meanings) - merit(a.meanings));
  if (!example) return undefined;
  const { where, row } = example;
  const meanings = example.meanings.map(({ style = 'text', ...outcome }) => ({
    style,
    answers: rightAnswers(outcome),
  }));
  return { where, question: row.question, key: keyText(row), meanings };
}

export function readRows(
  columns: Columns,
  chosen: KeyStyle | undefined,
  placeOf: (line: Line) => Text,
): { entries: Entry[] } & Pick<SheetReading, 'keys' | 'keyDoubt'> {
  const pending = pendingRows(columns);
  const keys = pending.flatMap((row) => ('key' in row ? [row.key] : []));
  const hints = hintsOf(columns);
  const styles = settleStyles(keys, hints, chosen);
  const readIn = (possible: Styles) =>
    pending.map((row) => ({
      ...row,
      where: placeOf(row.line),
      meanings: meaningsOf(row, possible, Boolean(hints.named.number)),
    }));
  const rows = readIn(styles);
  const wider = chosen ? null : alsoFromZero(styles, keys, hints);
  const asked = wider ? readIn(wider) : rows;
  const keyDoubt = doubtAmong(asked);
  if (keyDoubt && asked.some(({ meanings }, at) => meanings.length > 1 && rows[at]?.meanings.length === 1))
    keyDoubt.assumed = [COUNTED_FROM_1, TO_SETTLE['from-1'], TO_SETTLE['from-0']];
  const kind = (['number', 'letter', 'word'] as const).find((kind) => keys.some((key) => key.kind === kind));
  return {
    entries: rows.map((row) => toEntry(row.where, row, row.meanings, columns)),
    keys: chosen ?? (kind && !keyDoubt ? (styles[kind][0] ?? null) : null),
    ...(keyDoubt && { keyDoubt }),
  };
}
