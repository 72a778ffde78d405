import { sizeOf, type Value } from '../value';
import { greatestCommonFactor } from '../whole-numbers';

/** All that a guesser can see of one choice. */
export interface Look {
  size: number;
  text: string;
  digits: string;
  /** A bit for each of the digits 0 to 9 that it uses. */
  digitsUsed: number;
  /** The first and last numbers in it, which differ in `3/4` and `7 R 2`. */
  first: number;
  last: number;
  roundness: number;
  canBeReduced: boolean;
}

export function lookOf(value: Value): Look {
  const { text } = value;
  const numbers = text.replaceAll(',', '').match(/\d+/g) ?? [];
  const digits = numbers.join('');
  const last = Number(numbers.at(-1));
  let digitsUsed = 0;
  for (const digit of digits) digitsUsed |= 1 << Number(digit);
  return {
    size: sizeOf(value),
    text,
    digits,
    digitsUsed,
    first: Number(numbers[0]),
    last,
    roundness: last % 100 === 0 && last > 0 ? 3 : last % 10 === 0 ? 2 : last % 5 === 0 ? 1 : 0,
    canBeReduced: /[/:]/.test(text) && greatestCommonFactor(value.numerator, value.denominator) > 1,
  };
}
