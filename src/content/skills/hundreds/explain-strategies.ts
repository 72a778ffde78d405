import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  defineMistake,
  digitAt,
  drawPair,
  type Generator,
  math,
  mistake,
  type Random,
} from '../../../rules/questions/kit';
import { GOOD_START, GOOD_TRY } from '../common/explanation';
import { blocksOf, inPlace } from '../common/places';
import { TAKES_DIGITS_AS_ONES, USES_THE_OTHER_DIGITS } from '../common/place-reasons';
import { plain } from '../../../rules/words/show';

const BALANCES_THE_WRONG_WAY = defineMistake('balances-the-wrong-way', {
  name: msg`Makes up for a change in the wrong direction`,
  tip: msg`Move counters between two piles for a sum. Slide both ends along a line for a difference.`,
});
const BALANCES_BY_THE_WRONG_AMOUNT = defineMistake('balances-by-the-wrong-amount', {
  name: msg`Makes up for a change by the wrong amount`,
  tip: msg`Write the size of the first change over the number before changing the other.`,
});

/** Where does a part of the work come from? */
function byPlace(random: Random): CardDraft {
  const digits = (number: number) => [digitAt(number, 0), digitAt(number, 1)] as const;
  const [a, b] = drawPair(random, [11, 79], [11, 59], (x, y) => {
    const [[p, q], [r, s]] = [digits(x), digits(y)];
    return p * r > 0 && q + s < 10 && p + r !== q + s && p + r !== 10;
  });
  const place = random.int(0, 1);
  const partIn = (at: number) => (digitAt(a, at) + digitAt(b, at)) * 10 ** at;
  const card = (from: number, as: number) =>
    math`${inPlace(digitAt(a, from), as)} + ${inPlace(digitAt(b, from), as)}`;
  const [work, part, answer] = [
    math`${a} + ${b} = ${partIn(1)} + ${partIn(0)}`,
    partIn(place),
    card(place, place),
  ];
  const solution = math`${answer} = ${part}`;
  const note = [GOOD_TRY, place === 1 ? msg`Add the tens: ${solution}.` : msg`Add the ones: ${solution}.`];
  return {
    story: msg`Mimi writes ${work}.`,
    prompt: msg`Where does the ${part} come from?`,
    answer,
    mistakes: [
      mistake(place === 1 ? TAKES_DIGITS_AS_ONES : USES_THE_OTHER_DIGITS, card(place, 1 - place), note),
      ...[0, 1].map((as) => mistake(USES_THE_OTHER_DIGITS, card(1 - place, as), note)),
    ],
    solution,
    steps: [
      msg`Ones go with ones, and tens go with tens.`,
      ...[1, 0].map((at) => math`${card(at, at)} = ${partIn(at)}`),
    ],
    figure: { kind: 'base-ten-blocks', piles: [a, b].map(blocksOf) },
  };
}

/** One number is made round. What must happen to the other? */
function byBalancing(adds: boolean, random: Random): CardDraft {
  const move = random.pick([-3, -2, -1, 1, 2, 3, 4]);
  const round = 10 * random.int(2, 4);
  const [changed, other] = [round - move, random.int(round + 12, adds ? 58 : 95)];
  const [sign, balance] = adds ? ['+', -move] : ['−', move];
  const [work, easier] = [math`${other} ${sign} ${changed}`, math`${other + balance} ${sign} ${round}`];
  const card = (by: number, amount = Math.abs(by)) =>
    by > 0 ? msg`Add ${amount} to ${other}.` : msg`Take ${amount} from ${other}.`;
  const [amount, result] = [Math.abs(move), adds ? other + changed : other - changed];
  const wrongAmount = random.pick([1, 2, 3, 4].filter((each) => each !== amount));
  const seen =
    move > 0
      ? msg`From ${changed} to ${round} is ${amount} more.`
      : msg`From ${changed} to ${round} is ${amount} less.`;
  const rule = adds
    ? msg`In a sum, what one part gains, the other must lose.`
    : msg`Move both numbers alike, and the gap stays the same.`;
  return {
    story: msg`To find ${work}, Mimi changes ${changed} to ${round}.`,
    prompt: adds ? msg`What keeps the sum the same?` : msg`What keeps the difference the same?`,
    answer: card(balance),
    mistakes: [
      mistake(BALANCES_THE_WRONG_WAY, card(-balance), [GOOD_TRY, rule]),
      mistake(BALANCES_BY_THE_WRONG_AMOUNT, card(balance, wrongAmount), [GOOD_START, seen]),
      mistake(BALANCES_THE_WRONG_WAY, card(-balance, wrongAmount), [seen, rule]),
    ],
    solution: math`${work} = ${easier}`,
    steps: [seen, rule, math`${easier} = ${result}`],
    figure: {
      kind: 'expression',
      lines: [work, easier, math`${result}`].map((line) => ({ text: plain(line) })),
    },
  };
}

export const draft: Generator = (level, random) =>
  level === 1 ? byPlace(random) : byBalancing(level === 2 || random.chance(0.35), random);
