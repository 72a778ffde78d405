import type { Figure } from '../../../src/rules/questions/figure';
import { exact, minus, plus, roughly, same } from '../exact';
import type { Offer, Solver, Solvers } from '../solver';
import { calculated, last, whole, worth, ZERO } from '../solving';
import { isTrue, worthOf } from '../terms';

/** What is on the trays and not crossed out. */
const countIn = (figure?: Figure<string>) =>
  figure?.kind === 'things'
    ? figure.groups.reduce((all, { count, crossedOut = 0 }) => all + count - crossedOut, 0)
    : NaN;
const iconOn = (figure?: Figure<string>) => (figure?.kind === 'things' ? figure.groups[0]?.icon : undefined);
const amountOn = (offer: Offer) => (offer.figure ? countIn(offer.figure) : roughly(worth(offer)));
const rises = ({ row = [] }: Offer) =>
  row.every((card, at) => at === 0 || amountOn(row[at - 1] ?? card) < amountOn(card));

const sequence: Solver = (seen) => {
  if (seen.kind === 'order') return rises;
  const gap = seen.words.split(', ').indexOf('?');
  const [first = NaN, second = NaN] = whole(seen);
  return exact(first + gap * (second - first));
};

const compared: Solver = (seen) => {
  if (seen.kind === 'order') return rises;
  const [given = countIn(seen.figure), high = NaN] = whole(seen);
  if (/between/.test(seen.words)) return (offer) => amountOn(offer) > given && amountOn(offer) < high;
  const way = /more/.test(seen.words) ? 1 : /less|fewer/.test(seen.words) ? -1 : 0;
  return (offer) => Math.sign(amountOn(offer) - given) === way;
};

/** A picture beside a calculation must come to the same. */
const smallSum: Solver = (seen) => {
  const [a = ZERO, b = ZERO] = seen.numbers;
  const answer = /−|gives/.test(seen.words) ? minus(a, b) : plus(a, b);
  if (seen.figure && countIn(seen.figure) !== roughly(answer))
    throw new RangeError('the picture shows another amount');
  return /tells the story/.test(seen.words)
    ? (offer) => same(worth(offer), answer) && same(offer.numbers[1] ?? ZERO, b)
    : answer;
};

/** Counters are added to those that are there, and either all or only the new ones are counted. */
const filledUp: Solver =
  (seen) =>
  ({ made }) =>
    Array.isArray(made?.response) && made.response.filter(Boolean).length === whole(seen).at(-1);
const orFilledUp =
  (solve: Solver): Solver =>
  (seen) =>
    (/Add counters/.test(seen.words) ? filledUp : solve)(seen);

/** The step gives all of the result but the place that it leaves alone. */
const whichStep: Solver = (seen) => {
  const [start = NaN, change = NaN, result = NaN] = whole(seen);
  const untouched = change % 10 === 0 ? start % 10 : start - (start % 10);
  return (offer) => roughly(worth(offer)) === result - untouched;
};

export const SOLVERS: Solvers = {
  'count-on': sequence,
  'more-or-fewer': compared,
  'compare-to-10': compared,
  'facts-to-5': smallSum,
  'picture-stories': smallSum,
  'count-to-add': calculated,
  'turn-around-facts': calculated,
  'add-tens-and-ones': (seen) => (/why/.test(seen.words) ? whichStep : calculated)(seen),
  'think-addition': orFilledUp(calculated),
  'true-equations': () => (offer) => isTrue(last(offer)),
  'how-many': ({ figure, words }) => exact(countIn(figure) + Number(/One more/.test(words))),
  'count-out': (seen) => (offer) => amountOn(offer) === whole(seen)[0],
  'teen-numbers': orFilledUp((seen) => (seen.figure ? exact(countIn(seen.figure)) : calculated(seen))),
  'number-pairs': orFilledUp((seen) =>
    /make/.test(seen.words) ? (offer) => same(worth(offer), worth(seen)) : calculated(seen),
  ),
  'count-to-120'(seen) {
    const [pile] = seen.figure?.kind === 'base-ten-blocks' ? seen.figure.piles : [];
    if (pile) return exact(10 * pile.tens + pile.ones);
    return /What number/.test(seen.words) ? worthOf(last(seen)) : sequence(seen);
  },
  'ten-more-ten-less'(seen) {
    if (/why/.test(seen.words)) return whichStep(seen);
    const [ten = ZERO, number = ZERO] = seen.numbers;
    return /more than/.test(seen.words)
      ? plus(number, ten)
      : /less than/.test(seen.words)
        ? minus(number, ten)
        : calculated(seen);
  },
  'sort-and-count'({ figure, words, cards }) {
    if (figure?.kind !== 'jumble') return (offer) => iconOn(offer.figure) === iconOn(offer.bin?.figure);
    const countOf = (offer: Offer) => figure.items.filter((icon) => icon === iconOn(offer.figure)).length;
    if (/Which kind/.test(words))
      return (offer) => countOf(offer) === (/most/.test(words) ? Math.max : Math.min)(...cards.map(countOf));
    return exact(figure.items.filter((icon) => words.includes(`many ${icon.slice(0, -1)}`)).length);
  },
};
