import { HASTY_MS, isHasty, type Marking } from './answer';

/** After one hasty miss it takes three quick right answers, or one careful answer, to be believed again. */
const DOUBT_A_MASH = 3;
const MOST_DOUBT = 6;

/** How much the game suspects mashing after this answer. At 0 it does not. */
export function doubtAfter(doubt: number, marking: Marking): number {
  if (isHasty(marking)) return Math.min(MOST_DOUBT, doubt + DOUBT_A_MASH);
  return Math.max(0, doubt - (marking.ms < HASTY_MS ? 1 : DOUBT_A_MASH));
}

/** A hasty miss, or a lucky tap among them. Neither says anything about the child's math. */
export function isMashed(doubt: number, marking: Marking): boolean {
  return isHasty(marking) || (doubt > 0 && marking.ms < HASTY_MS);
}
