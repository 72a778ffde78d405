/** The whole numbers from `min` to `max`. Both ends count. */
export interface Span {
  min: number;
  max: number;
}

export const sizeOf = ({ min, max }: Span) => max - min + 1;
export const countIn = (spans: readonly Span[]) => spans.reduce((sum, span) => sum + sizeOf(span), 0);
export const holds = ({ min, max }: Span, number: number) => min <= number && number <= max;

/** The numbers that are in both lists. */
export function overlap(these: readonly Span[], those: readonly Span[]): Span[] {
  return these
    .flatMap((one) =>
      those.map((other) => ({ min: Math.max(one.min, other.min), max: Math.min(one.max, other.max) })),
    )
    .filter(({ min, max }) => min <= max);
}

/** The numbers on both sides of `center` whose distance from it is in `away`. */
export function around(center: number, away: Span): Span[] {
  return [
    { min: center - away.max, max: center - away.min },
    { min: center + away.min, max: center + away.max },
  ];
}
