import { msg } from '@lingui/core/macro';
import {
  type Figure,
  type Generator,
  inTenFrames,
  math,
  mistake,
  pickAll,
  range,
  things,
} from '../../../rules/questions/kit';
import { GOOD_TRY } from '../common/explanation';
import { FOLLOWS_THE_SIGN, REPEATS_A_NUMBER } from '../common/mistakes';
import { countsAround, drawIcon, miscounts, pictureOf, slipFor } from './counting';

/** A second way to split a number, then what makes 10, then the pairs that make a number. */
export const draft: Generator = (level, random) => {
  const total = level === 2 ? 10 : random.int(level === 1 ? 4 : 5, level === 1 ? 9 : 10);
  const first = random.int(1, total - 1);
  const [second, icon] = [total - first, drawIcon(random)];
  const known = random.pick(range(1, total - 1).filter((part) => part !== first && part !== second));
  const oneWay = math`${total} = ${known} + ${total - known}`;
  const story = msg`One way is ${oneWay}. Find another.`;
  const [solution, start, countOn] = [
    math`${total} = ${first} + ${second}`,
    msg`Start with ${first}.`,
    msg`Count on to ${total}. That is ${second} more.`,
  ];
  const explained = {
    solution,
    steps: [start, countOn],
    figure: { kind: 'ten-frames', parts: [first, second] } satisfies Figure,
  };
  if (level < 3)
    return {
      ...(level === 1 && { story }),
      prompt:
        level === 1 || random.chance(0.5) ? math`${total} = ${first} + ?` : math`${first} + ? = ${total}`,
      picture:
        level === 1
          ? pictureOf(things([{ icon, count: total }]))
          : { figure: { kind: 'ten-frames', parts: [first] }, description: msg`A ten frame holds ${first}.` },
      answer: second,
      mistakes: [
        ...miscounts(second),
        mistake(FOLLOWS_THE_SIGN, total + first, [GOOD_TRY, countOn]),
        ...[first, total].map((number) => mistake(REPEATS_A_NUMBER, number, [GOOD_TRY, countOn])),
      ],
      ...explained,
      // With few cells left to fill, luck would do.
      ...(first <= 5 &&
        (level === 2 || random.chance(0.4)) && {
          handsOn: () => ({
            story: msg`You have ${first} already.`,
            prompt: msg`Add counters to make ${total}.`,
            picture: undefined,
            input: inTenFrames({ start: first, key: second, asks: 'added', frames: 1 }),
          }),
        }),
    };
  const pair = (sum: number, one = random.int(Math.max(1, sum - 9), Math.min(9, sum - 1))) => ({
    sum,
    card: math`${one} + ${sum - one}`,
  });
  const wrong = countsAround(total, 3, 12, random).map((sum) => pair(sum));
  const answer = pair(total, first).card;
  const another = pair(total, known).card;
  return {
    story,
    picture: pictureOf(
      things([
        { icon, count: known },
        { icon, count: total - known },
      ]),
    ),
    prompt: msg`Which makes ${total}?`,
    answer,
    mistakes: wrong.map(({ sum, card }) =>
      mistake(slipFor(total, sum), card, [GOOD_TRY, math`${card} = ${sum}`]),
    ),
    ...explained,
    handsOn(dealing) {
      const { input, answer: all } = pickAll(
        [answer, another, ...wrong.slice(1).map(({ card }) => card)],
        (card) => card === answer || card === another,
        dealing,
      );
      return {
        story: undefined,
        picture: undefined,
        prompt: msg`Pick all that make ${total}.`,
        input,
        answer: all,
        solution: math`${total} = ${answer} = ${another}`,
        mistakes: [],
      };
    },
  };
};
