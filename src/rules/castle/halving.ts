import { sizeOf, type Span } from './spans';

/** ceil(log2(n + 1)), which is the count of n's binary digits. */
export const guessesByHalving = (range: Span) => sizeOf(range).toString(2).length;

export const middleOf = ({ min, max }: Span) => Math.floor((min + max) / 2);

/** A guess, and the numbers that were still possible as it was made. */
export interface Step {
  guess: number;
  possible: Span[];
}

/** How always guessing the middle finds `secret`. */
export function halve(range: Span, secret: number): Step[] {
  const guess = middleOf(range);
  const step = { guess, possible: [range] };
  if (guess === secret) return [step];
  const rest = guess < secret ? { min: guess + 1, max: range.max } : { min: range.min, max: guess - 1 };
  return [step, ...halve(rest, secret)];
}
