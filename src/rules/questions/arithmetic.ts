import { type Amount, decimal, fraction, mixed, toValue, type Value } from './value';
import { greatestCommonFactor, range } from './whole-numbers';

function lowestTerms(numerator: number, denominator: number): Value {
  const factor = (greatestCommonFactor(numerator, denominator) || 1) * (denominator < 0 ? -1 : 1);
  return fraction(numerator / factor, denominator / factor);
}

/** Each operation is exact and gives a fraction in lowest terms. */
function exactly(work: (a: Value, b: Value) => [numerator: number, denominator: number]) {
  return (a: Amount, b: Amount): Value => lowestTerms(...work(toValue(a), toValue(b)));
}

export const plus = exactly((a, b) => [
  a.numerator * b.denominator + b.numerator * a.denominator,
  a.denominator * b.denominator,
]);
export const times = exactly((a, b) => [a.numerator * b.numerator, a.denominator * b.denominator]);
export const dividedBy = exactly((a, b) => [a.numerator * b.denominator, a.denominator * b.numerator]);
export const minus = (a: Amount, b: Amount): Value => plus(a, times(b, -1));

/** In lowest terms, as a whole or mixed number where it is one. */
export function simplest(value: Value): Value {
  const { numerator, denominator } = lowestTerms(value.numerator, value.denominator);
  return mixed(numerator, denominator);
}

/** With as few places as it needs. Throws for an amount, such as 1/3, that needs more than six. */
export function asDecimal({ numerator, denominator, text }: Value): Value {
  const places = range(0, 6).find((n) => (numerator * 10 ** n) % denominator === 0);
  if (places === undefined) throw new Error(`${text} is not a short decimal.`);
  return decimal((numerator * 10 ** places) / denominator, places);
}
