import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  circle,
  defineMistake,
  mistake,
  plane,
  type Random,
  sizeOf,
  type Value,
} from '../../../rules/questions/kit';

const IGNORES_THE_WHOLE = defineMistake('ignores-the-size-of-the-whole', {
  name: msg`Compares fractions without asking whether the wholes are the same`,
  tip: msg`Offer half of a cookie or half of a cake, and ask which is more.`,
});

/** The same share of two pies, which may differ in size. */
export function shareOfTwoWholes(share: Value, random: Random): CardDraft {
  const cards = [
    msg`Mimi eats more pie.`,
    msg`Granny eats more pie.`,
    msg`They eat the same amount.`,
    msg`There is no way to tell.`,
  ];
  const facts = [
    msg`Mimi’s pie is bigger.`,
    msg`Granny’s pie is bigger.`,
    msg`The pies are the same size.`,
    msg`We do not know how big the pies are.`,
  ];
  const at = random.int(0, 3);
  const [answer = [], fact = []] = [cards[at], facts[at]];
  const rule = msg`A share depends on the size of its whole.`;
  const [mine, hers] = [at === 1 ? 3 : 5, at === 0 || at === 3 ? 3 : 5];
  const pie = (x: number, radius: number) => [
    circle([x, 0], radius, { fill: 'white' }),
    circle([x, 0], radius, { fill: 'yellow', slice: [90, 90 + 360 * sizeOf(share)] }),
  ];
  return {
    story: [msg`Mimi and Granny each eat ${share} of their own pie.`, fact],
    prompt: msg`Who eats more?`,
    answer,
    mistakes: cards.map((card) => mistake(IGNORES_THE_WHOLE, card, [rule, fact])),
    solution: answer,
    steps: [rule, fact],
    figure: plane([...pie(0, mine), ...pie(12, hers)]),
  };
}
