import type { Figure } from '../../../src/rules/questions/figure';
import { compare, exact, floor, minus, over, plus, roughly, same, times, type Value } from '../exact';
import { measured } from '../plane';
import type { Offer, Seen, Solver, Solvers } from '../solver';
import { calculated, last, worth, ZERO } from '../solving';
import { isTrue, worthOf } from '../terms';

const shoelace = (points: readonly (readonly [number, number])[]) =>
  Math.abs(
    points.reduce(
      (twice, [x, y], at) => twice + x * (points.at(at - 1)?.[1] ?? 0) - y * (points.at(at - 1)?.[0] ?? 0),
      0,
    ),
  );

/** The size of each drawn part, and whether it is colored. */
function partsIn(figure?: Figure<string>) {
  return (figure?.kind === 'plane' ? figure.marks : []).flatMap((mark) => {
    if (mark.is === 'polygon') return { size: shoelace(mark.points), colored: mark.fill === 'teal' };
    return mark.is === 'circle'
      ? { size: mark.slice ? mark.slice[1] - mark.slice[0] : 360, colored: mark.fill === 'teal' }
      : [];
  });
}

const isEven = ({ figure }: Offer) =>
  partsIn(figure).every(({ size }, _, [first]) => Math.abs(size - (first?.size ?? 0)) < 1e-6);
const NAMES: Record<number, string> = { 2: 'halves', 3: 'thirds', 4: 'fourths', 6: 'sixths', 8: 'eighths' };

const shares: Solver = (seen) => {
  const { words, cards, figure } = seen;
  const count = (offer: Offer) => partsIn(offer.figure).length;
  if (/shares equal/.test(words)) return (offer) => isEven(offer) === (offer.bin?.words === 'Equal shares');
  if (/Which one shows/.test(words))
    return (offer) => isEven(offer) && words.endsWith(`${NAMES[count(offer)]}?`);
  if (/Which has/.test(words))
    return (offer) => count(offer) === (/biggest/.test(words) ? Math.min : Math.max)(...cards.map(count));
  const parts = partsIn(figure);
  const colored = figure
    ? exact(parts.filter((part) => part.colored).length, parts.length)
    : (seen.numbers[0] ?? ZERO);
  return (offer) => same(offer.amount ?? offer.numbers[0] ?? ZERO, colored);
};

const product: Solver = ({ numbers: [a = ZERO, b = ZERO] }) => times(a, b);

const quotient: Solver = (seen) => {
  const [a = ZERO, b = ZERO] = seen.numbers;
  const answer = /friends share/.test(seen.words) ? over(b, a) : over(a, b);
  return /Which calculation/.test(seen.words) ? (offer) => same(worth(offer), answer) : answer;
};

const nearestHalf = (value: Value) => over(floor(plus(times(value, exact(2)), exact(1, 2))), exact(2));

const story: Solver = ({ words, numbers: [a = ZERO, b = ZERO] }) => {
  if (/About how many/.test(words)) return plus(nearestHalf(a), nearestHalf(b));
  if (/Each |laps/.test(words)) return times(a, b);
  return /and uses|slides|into it|and sells|scrapes/.test(words) ? minus(a, b) : plus(a, b);
};

/** The picture may show the whole equation and not the one number that was missing from it. */
const filled: Solver =
  (seen) =>
  ({ amount }) =>
    !!amount && isTrue(last(seen), amount);

const side = (offer: Offer, { numbers }: Seen) =>
  Math.sign(compare(worth(offer), offer.numbers[1] ?? numbers[0] ?? ZERO));

const comparisons: Solver = ({ words }) => {
  if (!/Who eats/.test(words)) return (offer) => isTrue(last(offer));
  const owner = /(\w+)’s pie is bigger/.exec(words)?.[1];
  return (offer) => offer.words.includes(owner ?? (/same size/.test(words) ? 'same amount' : 'no way'));
};

export const SOLVERS: Solvers = {
  'halves-and-fourths': shares,
  'halves-thirds-fourths': shares,
  'fraction-stories': story,
  'unlike-fraction-stories': story,
  'same-size-fractions': filled,
  'multiply-fractions': product,
  'fraction-product-stories': product,
  'fractions-as-division': quotient,
  'divide-unit-fractions': quotient,
  'divide-fractions': quotient,
  'tenths-and-hundredths': calculated,
  'equal-areas'(seen) {
    if (/Which one shows/.test(seen.words)) return shares(seen);
    if (seen.figure?.kind !== 'plane') return worth(seen);
    const [width = 0, height = 0] = seen.figure.grid ?? [];
    return exact((partsIn(seen.figure).find(({ colored }) => colored)?.size ?? 0) / 2, width * height);
  },
  'fractions-on-a-line'(seen) {
    if (seen.figure?.kind !== 'number-line') return worth(seen);
    const { marks, spaces = 1, to } = seen.figure;
    const at = marks.find(({ label }) => label === '?')?.at ?? NaN;
    if (measured((at * spaces) / to)[0]?.d !== 1n) throw new RangeError('the mark lies between two ticks');
    return measured(at)[0] ?? ZERO;
  },
  'mixed-numbers': (seen) =>
    /make/.test(seen.words) ? (offer) => same(worth(offer), worth(seen)) : filled(seen),
  'compare-simple-fractions': comparisons,
  'compare-hundredths': comparisons,
  'compare-fractions: Which is true?': comparisons,
  'compare-fractions: Who eats more?': comparisons,
  'fraction-times-whole: # = ? × #': filled,
  'fraction-times-whole: # × # = ? × #': filled,
  'equivalent-fractions: How does # turn into #?'({ figure }) {
    const [before, after] = figure?.kind === 'fraction-bars' ? figure.bars : [];
    const counts = (bar: typeof before) => [bar?.parts ?? NaN, bar?.shaded[0] ?? NaN];
    return ({ words, numbers: [by = ZERO] }) => {
      const [coarse, fine] = words.startsWith('Cut') ? [before, after] : [after, before];
      return counts(coarse).every((count, at) => count * roughly(by) === counts(fine)[at]);
    };
  },
  scaling(seen) {
    const wanted = (words: string) => (/less than/i.test(words) ? -1 : /more than/i.test(words) ? 1 : 0);
    if (!/less or more/.test(seen.words))
      return (offer) => side(offer, seen) === wanted(offer.bin?.words ?? seen.words);
    const shrinks = roughly(worthOf(seen.formulas[0] ?? [])) < roughly(worth(seen));
    return (offer) => offer.words.startsWith('Less') === shrinks && isTrue(last(offer));
  },
};
