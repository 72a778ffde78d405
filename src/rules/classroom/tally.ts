import type { Answer } from '../learner/answer';

/** Under this many right and wrong answers, a report says "not enough yet". */
export const ENOUGH_ANSWERS = 5;
/** A child who takes longer than this over a question has left the tablet. */
const LONGEST_MS = 120_000;

/** Every answer is in exactly one of the four counts. */
export interface Tally {
  right: number;
  wrong: number;
  timeout: number;
  mashed: number;
  ms: number;
}

export const emptyTally = (): Tally => ({ right: 0, wrong: 0, timeout: 0, mashed: 0, ms: 0 });

export function addAnswer(tally: Tally, { outcome, ms }: Answer, mashed: boolean): void {
  tally[mashed ? 'mashed' : outcome]++;
  tally.ms += Math.min(ms, LONGEST_MS);
}

export const asked = ({ right, wrong, timeout, mashed }: Tally) => right + wrong + timeout + mashed;

export const minutes = ({ ms }: Tally) => Math.round(ms / 60_000);

/** `null` where there are not enough answers yet. Time-outs and mashed answers are on neither side. */
export function percentRight({ right, wrong }: Tally): number | null {
  return right + wrong < ENOUGH_ANSWERS ? null : Math.round((100 * right) / (right + wrong));
}
