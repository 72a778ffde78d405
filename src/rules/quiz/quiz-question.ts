export const SUBJECTS = ['math', 'science', 'geography', 'history', 'language'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** For ages 6 to 8, 8 to 10, 10 to 12, and a strong 13-year-old. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'extreme'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface BankQuestion {
  /** Saves hold it, so it never changes and is never given to another question. */
  readonly id: string;
  readonly subject: Subject;
  readonly difficulty: Difficulty;
  readonly question: string;
  /** Four, of which one is right. */
  readonly answers: readonly string[];
  readonly correctIndex: number;
  readonly explanation: string;
}
