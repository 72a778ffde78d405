// Exact fractions. The checker has its own, so that a slip in the game's arithmetic cannot hide itself.

export interface Value {
  n: bigint;
  /** Positive, and sharing no factor with `n`. */
  d: bigint;
  /** How it was printed, such as its `top` and `bottom`. See `printed.ts`. */
  has?: Record<string, Value | undefined>;
  text?: string;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

export function exact(top: bigint | number, bottom: bigint | number = 1n): Value {
  const [n, d] = [BigInt(top), BigInt(bottom)];
  if (d === 0n) throw new RangeError('divides by zero');
  if (d === 1n) return { n, d };
  const common = d < 0n ? -gcd(n, d) : gcd(n, d);
  return { n: n / common, d: d / common };
}

export const plus = (a: Value, b: Value) => exact(a.n * b.d + b.n * a.d, a.d * b.d);
export const minus = (a: Value, b: Value) => exact(a.n * b.d - b.n * a.d, a.d * b.d);
export const times = (a: Value, b: Value) => exact(a.n * b.n, a.d * b.d);
export const over = (a: Value, b: Value) => exact(a.n * b.d, a.d * b.n);
export const floor = ({ n, d }: Value) => exact((n - (((n % d) + d) % d)) / d);
export const mod = (a: Value, b: Value) => minus(a, times(b, floor(over(a, b))));
export const size = ({ n, d }: Value) => exact(n < 0n ? -n : n, d);
export const sum = (values: Value[]) => values.reduce(plus, exact(0));
export const compare = (a: Value, b: Value) => Number(a.n * b.d - b.n * a.d);
export const same = (a: Value, b: Value) => a.n === b.n && a.d === b.d;
export const truth = (holds: boolean) => exact(holds ? 1 : 0);
export const digit = (value: Value, place: Value) => mod(floor(over(value, place)), exact(10));
/** Only for positions in a picture, which are floating point. */
export const roughly = ({ n, d }: Value) => Number(n) / Number(d);
