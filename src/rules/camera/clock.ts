import { DAY_MS } from '../learner/days';

/** What a hand-out found: the tablet's clock read `at`, and was `by` milliseconds behind the teacher's. */
export type Correction = [at: number, by: number];

const LASTS_MS = 120 * DAY_MS;

/** A clock that reads earlier than it did then, or far later, has been set since. Its correction no longer holds. */
export function corrected(reading: number, [at, by]: Correction): number {
  return reading >= at && reading < at + LASTS_MS ? reading + by : reading;
}
