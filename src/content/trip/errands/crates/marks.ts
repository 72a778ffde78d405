// What is written on a crate, and on the plate that is worth the same.
import type { Grade } from '../../../../rules/questions/skill';
import type { Random } from '../../../../rules/random';
import { math } from '../../../../rules/words/math';
import type { Formula } from '../../../../rules/words/text';
import { lowestTerms } from '../../parts';

export interface Marks {
  /** A kindergartner's crate has dots instead. */
  crate?: Formula;
  plate: Formula;
  worth: number;
}

type Kind = (a: number, b: number) => Marks;

const worth = (crate: Formula | undefined, value: number): Marks => ({
  crate,
  plate: math`${value}`,
  worth: value,
});

const dots: Kind = (a) => worth(undefined, (a % 6) + 1);
const plus: Kind = (a, b) => worth(math`${a} + ${b}`, a + b);
const small: Kind = (a, b) => plus(Math.ceil(a / 2), Math.ceil(b / 2));
const minus: Kind = (a, b) => worth(math`${a + b} − ${b}`, a);
const smallMinus: Kind = (a, b) => minus(Math.ceil(a / 2), Math.ceil(b / 2));
const times: Kind = (a, b) => worth(math`${a} × ${b}`, a * b);
const shared: Kind = (a, b) => worth(math`${a * b} ÷ ${b}`, a);
const equivalent: Kind = (a) => ({ crate: math`${a}/12`, plate: lowestTerms(a, 12), worth: a });
const decimal: Kind = (a, b) => worth(lowestTerms(2 * a - (b % 2), 20), (2 * a - (b % 2)) / 20);
const tenths: Kind = (a, b) => worth(math`${a / 10} × ${b}`, (a * b) / 10);
const percent: Kind = (a, b) => ({ ...decimal(a, b), plate: math`${100 * decimal(a, b).worth}%` });
const power: Kind = (a) => (a < 5 ? worth(math`${a}³`, a ** 3) : worth(math`${a}²`, a ** 2));
const below: Kind = (a, b) => worth(math`${a} − ${b + 2}`, a - b - 2);
const signed: Kind = (a, b) => worth(math`${-a} + ${b}`, b - a);

const KINDS = [
  [dots],
  [small, small, smallMinus],
  [plus, minus],
  [times, shared],
  [times, shared, equivalent],
  [decimal, tenths, equivalent],
  [percent, power, tenths],
  [below, signed, percent],
];

/** All of one kind, and no two worth the same. */
export function marksFor(grade: Grade, count: number, random: Random): Marks[] {
  const kind = random.pick(KINDS[grade] ?? []);
  const marks = new Map<number, Marks>();
  while (marks.size < count) {
    const one = kind(random.int(2, 9), random.int(2, 9));
    marks.set(one.worth, one);
  }
  return [...marks.values()];
}
