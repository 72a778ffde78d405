import type { Random } from '../random';

type Span = readonly [min: number, max: number];

const MOST_TRIES = 2000;

/** Draws until the result fits. At least 1 draw in 50 should fit, so that it never runs out of tries. */
export function drawUntil<T>(draw: () => T, fits: (drawn: T) => boolean): T {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const drawn = draw();
    if (fits(drawn)) return drawn;
  }
  throw new Error(`Nothing fit in ${MOST_TRIES} draws.`);
}

/** A whole number from each span. Every pair that fits is as likely as any other. */
export function drawPair(
  random: Random,
  first: Span,
  second: Span,
  fits: (a: number, b: number) => boolean,
): [number, number] {
  return drawUntil<[number, number]>(
    () => [random.int(...first), random.int(...second)],
    ([a, b]) => fits(a, b),
  );
}

/**
 * Which of four sorted numbers a comparing question asks for: 0 is the smallest, 3 the largest.
 * Asking only for the ends would let "tap the largest" win half the time.
 */
export function drawRank(random: Random): 0 | 1 | 2 | 3 {
  return random.pick([0, 0, 0, 1, 1, 2, 2, 3, 3, 3] as const);
}
