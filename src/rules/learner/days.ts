/** Numbers the child's calendar day for a moment in time. */
export type DayOf = (at: number) => number;

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** `minutesBehindUtc` is what `Date.getTimezoneOffset` gives for that moment. */
export function dayAt(at: number, minutesBehindUtc = 0): number {
  return Math.floor((at - minutesBehindUtc * MINUTE_MS) / DAY_MS);
}
