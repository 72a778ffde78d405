// What the readers of a teacher's file give back. It is all plain data, so that it can come from a Worker.
import type { PackQuestion } from '../../rules/quiz/pack';
import type { Text } from '../../rules/words/text';

/**
 * What a column can be taken for. An `answer` is a choice, or something that may be typed. The `key` names the right
 * answer, and a `wrong` answer stands beside it. The nth `flag` says whether the nth answer is right.
 */
export const COLUMN_ROLES = [
  'question',
  'answer',
  'key',
  'wrong',
  'flag',
  'type',
  'subject',
  'difficulty',
  'explanation',
  'picture',
  'unused',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/**
 * What the key `2` means: the second answer, the third, the answer that reads "2", or a right answer "2" that joins
 * the others. Letters count from A in both of the first two.
 */
export const KEY_STYLES = ['from-1', 'from-0', 'text', 'extra'] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** What the teacher has decided about a sheet. The reader works out whatever is left out. */
export interface SheetOptions {
  /** The row's number, from 1, or null for a sheet without a header. */
  headerRow?: number | null;
  /** One for each column, from A. Giving them settles `columnDoubt`, even if they are the reader's own guess. */
  roles?: readonly ColumnRole[];
  /** Settles `keyDoubt`. */
  keys?: KeyStyle;
}

export interface PackOptions {
  /** By the sheet's place in `PackReading.sheets`. */
  sheets?: Readonly<Record<number, SheetOptions>>;
}

export interface Column {
  letter: string;
  /** As it is written. Empty without a header. */
  title: string;
  /** Its first few filled cells. An empty column has none. */
  samples: string[];
  role: ColumnRole;
}

/** One question for a whole sheet, shown by a row whose right answer depends on it. */
export interface KeyDoubt {
  where: Text;
  question: string;
  key: string;
  /** The styles that the sheet allows, each with the answers that it would make right in this row, if any. */
  meanings: { style: KeyStyle; answers: string[] }[];
  /** Where rows are read from 1 until the teacher answers: a warning for whoever cannot be asked. */
  assumed?: Text;
}

/** How a sheet was understood. A sheet with several different headers has one for each. */
export interface SheetReading {
  /** Empty unless it is in a workbook. */
  name: string;
  headerRow: number | null;
  /** Its first filled rows, among which the teacher can pick the header. */
  firstRows: { number: number; cells: string[] }[];
  columns: Column[];
  /** Null while in doubt, and where no one style applies. */
  keys: KeyStyle | null;
  /** Why the roles are only a guess. All the sheet's rows wait until the teacher confirms or changes them. */
  columnDoubt?: Text;
  keyDoubt?: KeyDoubt;
}

export interface Remark {
  /** Such as `Row 7` or `Line 12`. */
  where: Text;
  reason: Text;
}

export interface Skipped extends Remark {
  /** A row's cells, or an entry's text as one item. Very long ones are cut short. */
  raw: string[];
  /** As much as could be made out, for the teacher to mend. It may fail `checkQuestion`. */
  draft: PackQuestion;
}

export interface Warning extends Remark {
  /** Its question's place in `PackReading.questions`. A warning about a whole sheet has none. */
  question?: number;
}

export interface PackReading {
  /** Their keys are sure, unless their sheet has a `keyDoubt`. */
  questions: PackQuestion[];
  /** The `where` of each question, by which the preview keeps a teacher's edit when the file is read again. */
  places: Text[];
  skipped: Skipped[];
  /** Rows that wait for a doubt about their sheet to be settled. Each reason says how to settle it in the file. */
  waiting: Skipped[];
  /** Read, but worth a look. */
  warnings: Warning[];
  /** Empty for GIFT and Aiken. */
  sheets: SheetReading[];
}

/** What a reader makes of one row or entry. A question that fails `checkQuestion` is skipped, as its own draft. */
export type Entry = { where: Text; raw?: string[] } & (
  | { question: PackQuestion; warnings?: Text[] }
  | { skipped: Text; draft?: PackQuestion; waits?: true }
);

/** What a reader makes of a whole file. Its warnings are about no one question. */
export interface Found extends Pick<PackReading, 'sheets' | 'warnings'> {
  entries: Entry[];
}

export function typedQuestion(question: string, answers: string[]): PackQuestion {
  return { question, answers, correct: [...answers.keys()], typed: true };
}
