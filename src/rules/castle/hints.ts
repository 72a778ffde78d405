import type { Span } from './spans';

export type Hint = { about: 'even' | 'multiple-of-5'; is: boolean } | { about: 'digit-sum'; is: number };

const digitSum = (number: number) =>
  [...String(Math.abs(number))].reduce((sum, digit) => sum + Number(digit), 0);

/** In the order that they are given, the most telling last. */
const HINTS: readonly ((number: number) => Hint)[] = [
  (number) => ({ about: 'even', is: number % 2 === 0 }),
  (number) => ({ about: 'multiple-of-5', is: number % 5 === 0 }),
  (number) => ({ about: 'digit-sum', is: digitSum(number) }),
];

/** The first hint that rules out a number which `range` and the `given` hints still allow. */
export function newHint(secret: number, range: Span, given: readonly Hint[]): Hint | null {
  const known = HINTS.filter((hint) => given.some(({ about }) => about === hint(secret).about));
  const tellsSomething = (hint: (number: number) => Hint) => {
    for (let number = range.min; number <= range.max; number++) {
      const allowed = known.every((old) => old(number).is === old(secret).is);
      if (allowed && hint(number).is !== hint(secret).is) return true;
    }
    return false;
  };
  return HINTS.find((hint) => !known.includes(hint) && tellsSomething(hint))?.(secret) ?? null;
}
