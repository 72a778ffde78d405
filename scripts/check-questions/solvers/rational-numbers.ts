import type { Figure } from '../../../src/rules/questions/figure';
import { compare, exact, floor, minus, over, plus, roughly, same, size, times, type Value } from '../exact';
import { measured } from '../plane';
import { numbersIn } from '../printed';
import type { Offer, Seen, Solver, Solvers } from '../solver';
import { calculated, last, whole, worth, ZERO } from '../solving';
import { isTrue, worthOf } from '../terms';

const claim: Solver = () => (offer) => isTrue(last(offer));
const negative = (value: Value) => minus(ZERO, value);
const nearestWhole = (value: Value) => floor(plus(value, exact(1, 2)));
const divides = (a: number, b: number) => b % a === 0;
const upTo = (most: number) => Array.from({ length: most }, (_, at) => at + 1);
const rowsOf = (figure?: Figure<string>) =>
  figure?.kind === 'table' ? figure.rows.map((row) => row.slice(1).flatMap(numbersIn)) : [];

/** The rate of a table's first column, of a graph's first point, or of a story's two amounts. */
function rateIn({ figure, numbers }: Seen): Value {
  const [[x] = [], [y] = []] = rowsOf(figure);
  if (x && y) return over(y, x);
  const [across, up] = figure?.kind === 'coordinates' ? (figure.points[0]?.at ?? []) : [];
  return across && up ? exact(up, across) : over(numbers[0] ?? ZERO, numbers[1] ?? ZERO);
}

function isProportional({ figure, numbers }: Offer): boolean {
  const ends =
    figure?.kind === 'plane'
      ? figure.marks.flatMap((mark) => (mark.is === 'segment' ? [mark.from, mark.to] : []))
      : [];
  const pairs = figure
    ? ends
    : numbers.flatMap((x, at) => (at % 2 ? [] : [[roughly(x), roughly(numbers[at + 1] ?? ZERO)] as const]));
  const [x = 0, y = 0] = pairs.at(-1) ?? [];
  return pairs.every(([across, up]) => Math.abs(up * x - across * y) < 1e-9);
}

const missingPower: Solver = (seen) => (offer) => isTrue(last(seen), worth(offer));

const digitsMove: Solver = (seen) => {
  const scale = over(worth(seen), seen.numbers[0] ?? ZERO);
  const places = Math.round(Math.log10(roughly(scale)));
  return (offer) =>
    same(worth(offer), scale) && (/left/.test(offer.words) ? 1 : -1) * (whole(offer)[0] ?? NaN) === places;
};

const endingZeros: Solver = (seen) => (offer) =>
  whole(offer)[0] === /0*$/.exec(`${roughly(worth(seen))}`)?.[0].length && /adds a zero/.test(offer.words);

/** What 0 stands for, by what the story measures from. */
const ZEROS = { 'the sea': 'Sea level', freezing: 'Where water freezes', dollars: 'No change' };

export const SOLVERS: Solvers = {
  'powers-of-ten: # × ? = #': missingPower,
  'powers-of-ten: # ÷ ? = #': missingPower,
  'powers-of-ten: How does each digit move, and why?': digitsMove,
  'powers-of-ten: How many zeros does it end in, and why?': endingZeros,
  'compare-decimals: Which is true?': claim,
  'multiply-decimals': calculated,
  'divide-decimals': calculated,
  'decimal-operations': calculated,
  'divide-big-numbers': calculated,
  'proportional-or-not':
    ({ words }) =>
    (offer) =>
      isProportional(offer) !== /is not/.test(words),
  'complex-rates': rateIn,
  'decimal-places'(seen) {
    const { words, numbers, formulas } = seen;
    if (/its value/.test(words)) {
      const [digit = ZERO, number = ZERO, factor = ZERO] = numbers;
      const power = 1 - (number.text ?? '').replace('.', '').indexOf(`${digit.n}`);
      return times(factor, times(digit, exact(10 ** (power + 3), 1000)));
    }
    const [wholes = ZERO, count] = formulas.map(worthOf);
    return count ? plus(wholes, over(count, exact(/hundredths/.test(words) ? 100 : 1000))) : wholes;
  },
  'round-decimals'({ words, numbers: [number = ZERO] }) {
    const unit = exact(1, /hundredth/.test(words) ? 100 : /tenth/.test(words) ? 10 : 1);
    return times(nearestWhole(over(number, unit)), unit);
  },
  'common-factors-multiples'(seen) {
    const [a = NaN, b = NaN] = whole(seen);
    const common = upTo(a).filter((factor) => divides(factor, a) && divides(factor, b));
    if (/Pick all/.test(seen.words)) return (offer) => common.includes(roughly(worth(offer)));
    if (/outside/.test(seen.words))
      return (offer) => whole(offer)[0] === common.at(-1) && same(worth(offer), exact(a + b));
    return exact(
      (/greatest/.test(seen.words)
        ? common.at(-1)
        : upTo(a * b).find((each) => divides(a, each) && divides(b, each))) ?? NaN,
    );
  },
  'ratio-language'({ words }) {
    const counts = Object.fromEntries(
      [...words.matchAll(/(\d+) (\w+)/g)].map(([, count, thing]) => [thing, Number(count)]),
    );
    const [, one = '', other = ''] = /ratio of (\w+) to (\w+)/.exec(words) ?? [];
    const all = Object.values<number>(counts).reduce((a, b) => a + b);
    return (offer) => {
      const [, first = one, second = other] = /every \d+ (\w+) there are \d+ (\w+)/.exec(offer.words) ?? [];
      const [x = NaN, y = NaN] = whole(offer);
      return x * (counts[second] ?? all) === y * (counts[first] ?? NaN);
    };
  },
  'ratio-tables'(seen) {
    const rate = rateIn(seen);
    if (seen.kind !== 'plot') return times(rate, rowsOf(seen.figure)[0]?.at(-1) ?? ZERO);
    const [y = NaN, x = NaN] = whole(seen);
    return (offer) => whole(offer).join() === [2 * x, 2 * y, 3 * x, 3 * y].join();
  },
  'constant-of-proportionality'(seen) {
    const point = seen.figure?.kind === 'coordinates' ? seen.figure.points[0]?.at : undefined;
    const [x = ZERO, y = ZERO] = point?.map((along) => exact(along)) ?? [];
    if (/mean\?/.test(seen.words))
      return ({ numbers: [amount = ZERO, time = ZERO] }) => same(amount, y) && same(time, x);
    const rate = rateIn(seen);
    const letters = { x: exact(7), y: times(rate, exact(7)) };
    seen.where(letters);
    return /Which equation/.test(seen.words) ? (offer) => isTrue(last(offer), undefined, letters) : rate;
  },
  'percent-change'({ words, numbers: [a = ZERO, b = ZERO, c = ZERO] }) {
    if (/interest/.test(words)) return times(times(a, b), c);
    if (/increase/.test(words) !== compare(b, a) > 0 && !/error/.test(words))
      throw new RangeError('the change goes the other way');
    return over(size(minus(a, b)), /error/.test(words) ? b : a);
  },
  'signed-quantities'(seen) {
    const { figure, words } = seen;
    if (/0 mean/.test(words))
      return (offer) =>
        Object.entries(ZEROS).some(([from, zero]) => words.includes(from) && offer.words.startsWith(zero));
    if (figure?.kind === 'number-line')
      return measured(figure.marks.find(({ label }) => label === '?')?.at ?? NaN)[0] ?? ZERO;
    const subject = /(gull|crab|cave|peak| in| out)(?: is)?\?$/.exec(words)?.[1];
    const fact =
      subject &&
      words
        .split('. ')
        .slice(1)
        .find((sentence) => sentence.includes(subject));
    if (fact) return exact(Number(/\d+/.exec(fact)?.[0]) * (/below|colder|takes out/.test(fact) ? -1 : 1));
    return /opposite/.test(words) ? negative(worth(seen)) : calculated(seen);
  },
  'absolute-value'({ words, cards }) {
    const distance = (offer: Offer) => roughly(size(worth(offer)));
    if (/true/.test(words)) return (offer) => isTrue(last(offer));
    if (/Order them/.test(words))
      return ({ row = [] }) => row.every((card, at) => distance(row[at - 1] ?? card) <= distance(card));
    if (/Which has/.test(words))
      return (offer) =>
        distance(offer) === (/greatest/.test(words) ? Math.max : Math.min)(...cards.map(distance));
    return (offer) =>
      /debt|below/.test(offer.words) && /more/.test(offer.words) === /is less than/.test(words);
  },
  'signed-fractions'(seen) {
    const [a = ZERO, b = ZERO] = seen.numbers;
    if (/apart/.test(seen.words)) return size(minus(a, b));
    if (/third change/.test(seen.words)) return negative(plus(a, b));
    if (!/divided out/.test(seen.words)) return calculated(seen);
    const given = worth(seen);
    const ends = 10n ** 9n % given.d === 0n;
    return (offer) => {
      const gap = roughly(minus(size(given), size(worth(offer))));
      return (
        /ends at/.test(offer.words) === ends &&
        (ends ? gap === 0 : gap > 0 && gap < 0.001) &&
        worth(offer).n * given.n > 0n
      );
    };
  },
  'rational-stories'({ words, numbers: [start = ZERO, b = ZERO, c = ZERO] }) {
    if (/pays back/.test(words)) return times(start, minus(exact(1), b));
    if (/Estimate/.test(words)) return minus(nearestWhole(start), times(nearestWhole(b), c));
    if (/late fee|raise/.test(words)) return times(start, plus(exact(1), b));
    return (/rises/.test(words) ? plus : minus)(start, times(b, c));
  },
};
