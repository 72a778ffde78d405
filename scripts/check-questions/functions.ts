// The functions that a statement may call.
import {
  compare,
  digit,
  exact,
  floor,
  minus,
  over,
  plus,
  size,
  sum,
  times,
  truth,
  type Value,
} from './exact';
import { readNumber } from './numbers';

export const PLACES = [1, 10, 100, 1000, 10_000, 100_000].map((worth) => exact(worth, 100));
const digitsOf = (value: Value) => String(value.n);
const gcd = (a: Value, b: Value): Value => exact(a.n / exact(a.n, b.n).n);

/** Works each column by itself, with nothing carried or traded. */
const byColumn = (work: (top: number, bottom: number) => number) => (x: Value, y: Value) =>
  sum(PLACES.map((place) => times(place, exact(work(Number(digit(x, place).n), Number(digit(y, place).n))))));

/** What lies in this place and the smaller ones. */
const tail = (value: Value, place: Value) => {
  const next = times(place, exact(10));
  return minus(value, times(next, floor(over(value, next))));
};

/** Multiplies by one digit from the right. `column` turns a digit and the carry into what is written and carried. */
const shortProduct =
  (column: (digit: number, by: number, carry: number) => [number, number]) => (x: Value, y: Value) => {
    const [long, by] = y.n < 10n ? [x, y] : [y, x];
    let [written, carry] = ['', 0];
    [...digitsOf(long)].reverse().forEach((each, index, all) => {
      const [total, next] = column(Number(each), Number(by.n), carry);
      written = `${index === all.length - 1 ? total : total % 10}${written}`;
      carry = next;
    });
    return exact(BigInt(written));
  };
const carrying = (total: number): [number, number] => [total, Math.floor(total / 10)];

export const FUNCTIONS = {
  floor,
  size,
  digit,
  tail,
  gcd,
  ceiling: (a: Value) => minus(exact(0), floor(minus(exact(0), a))),
  round: (a: Value, place: Value) => times(place, floor(plus(over(a, place), exact(1, 2)))),
  max: (...values: Value[]) => values.reduce((a, b) => (compare(a, b) < 0 ? b : a)),
  min: (...values: Value[]) => values.reduce((a, b) => (compare(a, b) > 0 ? b : a)),
  prime: ({ n }: Value) =>
    truth(n > 1n && Array.from({ length: Number(n) - 2 }).every((_, index) => n % BigInt(index + 2) > 0n)),
  tenTo: ({ n }: Value) => exact(10n ** n),
  length: (a: Value) => exact(digitsOf(a).length),
  contains: (a: Value, b: Value) => truth(digitsOf(a).includes(digitsOf(b))),
  /** The digits side by side: `join(1, 15)` is 115. */
  join: (...values: Value[]) => exact(BigInt(values.map(digitsOf).join(''))),
  /** The same with a point after the first: `point(1, 15)` is 1.15. */
  point: (whole: Value, ...rest: Value[]) => readNumber(`${whole.n}.${rest.map(digitsOf).join('')}`),
  withoutZeros: (a: Value) => exact(BigInt(digitsOf(a).replaceAll('0', ''))),
  carries: (x: Value, y: Value, place: Value) =>
    truth(compare(plus(tail(x, place), tail(y, place)), times(place, exact(10))) >= 0),
  trades: (x: Value, y: Value, place: Value) => truth(compare(tail(x, place), tail(y, place)) < 0),
  sumWithoutCarries: byColumn((top, bottom) => (top + bottom) % 10),
  smallerFromLarger: byColumn((top, bottom) => Math.abs(top - bottom)),
  zeroWhenShort: byColumn((top, bottom) => Math.max(top - bottom, 0)),
  neverPayingBack: byColumn((top, bottom) => (top - bottom + 10) % 10),
  productWithoutCarries: shortProduct((each, by) => [each * by, 0]),
  productCarryFirst: shortProduct((each, by, carry) => carrying((each + carry) * by)),
  productCarryingOne: shortProduct((each, by, carry) => [each * by + carry, each * by + carry > 9 ? 1 : 0]),
  productsSideBySide: (x: Value, y: Value) =>
    exact(BigInt([...digitsOf(x)].map((each) => BigInt(each) * y.n).join(''))),
  digitSum: (a: Value) => sum([...digitsOf(a)].map((each) => exact(Number(each)))),
  /** Divides each digit by itself. A first digit that is too small joins the second. */
  digitsDivided: (x: Value, y: Value) => {
    const pieces = digitsOf(x).match(BigInt(digitsOf(x).charAt(0)) < y.n ? /^..|./g : /./g) ?? [];
    return exact(BigInt(pieces.map((piece) => BigInt(piece) / y.n).join('')));
  },
};
