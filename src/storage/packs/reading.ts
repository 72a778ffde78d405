import type { PackQuestion } from '../../rules/quiz/pack';

export type PackSource = { name: string; bytes: Uint8Array } | { pasted: string };

/** What a key such as `2` means: the second answer, or the answer "2". */
export type KeyMeaning = 'position' | 'answer';

export interface PackOptions {
  /** The teacher's decisions, each under the `where` of an ambiguous key. */
  keys?: Readonly<Record<string, KeyMeaning>>;
}

export interface Remark {
  /** Such as `Row 7` or `Line 12`. */
  where: string;
  reason: string;
}

export interface AmbiguousKey extends Remark {
  question: string;
  key: string;
  /** The answers that each meaning would make right. */
  meanings: Record<KeyMeaning, string[]>;
}

export interface PackReading {
  questions: PackQuestion[];
  skipped: Remark[];
  /** Read, but worth a look. */
  warnings: Remark[];
  /** Neither read nor skipped until the teacher decides. */
  ambiguous: AmbiguousKey[];
}

/** Nothing was read. The sentence names the file and the cause. */
export interface PackFault {
  fault: string;
}

/** What a reader makes of one row or entry. */
export type Entry =
  | { where: string; question: PackQuestion; warnings?: string[] }
  | { where: string; skipped: string }
  | { where: string; ambiguous: Omit<AmbiguousKey, 'where'> };

export function typedQuestion(question: string, answers: string[]): PackQuestion {
  return { question, answers, correct: [...answers.keys()], typed: true };
}
