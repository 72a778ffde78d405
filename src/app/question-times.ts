/** After a question appears, long enough to swallow the second half of a double tap. */
export const LOCK_MS = 300;
/** How long a marked answer shows before the next question or the explanation. */
export const VERDICT_MS = 580;
