// From grade 2 the blocks are frosted over, and their numbers tell which hold a fish.
import { msg } from '@lingui/core/macro';
import type { Grade } from '../../../../rules/questions/skill';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Random } from '../../../../rules/random';
import { math } from '../../../../rules/words/math';
import type { Formula, Message } from '../../../../rules/words/text';

export interface Sorting {
  task: Message;
  /** At least three of each. */
  fit: Formula[];
  others: Formula[];
}

export function sortingFor(grade: Grade, random: Random): Sorting | undefined {
  const sort = (
    task: Message,
    numbers: number[],
    fits: (n: number) => boolean,
    write = (n: number) => math`${n}`,
  ) => {
    const some = (wanted: boolean) =>
      random
        .shuffle(numbers.filter((n) => fits(n) === wanted))
        .slice(0, 3)
        .map(write);
    return { task, fit: some(true), others: some(false) };
  };
  const above = (limit: Formula) => msg`Bump the numbers greater than ${limit}.`;
  const below = (limit: Formula) => msg`Bump the numbers less than ${limit}.`;
  const multiples = (factor: number) =>
    sort(msg`Bump the multiples of ${factor}.`, range(factor + 1, 10 * factor), (n) => n % factor === 0);
  const [digit, whole] = [random.int(3, 7), random.pick([12, 18, 20, 24, 30, 36])];
  const hundreds = 110 * digit;

  const even = () => sort(msg`Bump the even numbers.`, range(2, 20), (n) => n % 2 === 0);
  const odd = () => sort(msg`Bump the odd numbers.`, range(2, 20), (n) => n % 2 === 1);
  const large = () =>
    sort(above(math`${hundreds}`), range(hundreds - 120, hundreds + 120), (n) => n > hundreds);
  const tables = () => multiples(grade < 4 ? random.int(3, 5) : random.int(6, 9));
  const factors = () => sort(msg`Bump the factors of ${whole}.`, range(2, 12), (n) => whole % n === 0);
  const primes = () =>
    sort(
      msg`Bump the prime numbers.`,
      range(1, 19).map((n) => 2 * n + 1),
      (n) => range(2, n - 1).every((by) => n % by),
    );
  const overHalf = () =>
    sort(
      above(math`1/2`),
      [13, 23, 14, 34, 25, 35, 56, 38, 58, 49],
      (n) => 2 * Math.floor(n / 10) > n % 10,
      (n) => math`${Math.floor(n / 10)}/${n % 10}`,
    );
  const decimals = () =>
    sort(
      below(math`${digit / 10}`),
      range(1, 19),
      (n) => n < 2 * digit,
      (n) => math`${n / 20}`,
    );
  const negatives = () => sort(below(math`${-digit}`), range(-12, 4), (n) => n < -digit);
  const warmer = () =>
    sort(
      above(math`${-digit / 2}`),
      range(-12, 2),
      (n) => n > -digit,
      (n) => math`${n / 2}`,
    );

  const kinds = [
    [even, odd, large],
    [tables, tables, odd, large],
    [tables, factors, primes, overHalf],
    [decimals, overHalf, primes, factors],
    [negatives, decimals, factors, primes],
    [negatives, warmer, overHalf, primes],
  ][grade - 2];
  return kinds && random.pick(kinds)();
}
