import { msg } from '@lingui/core/macro';
import {
  defineMistake,
  drawPair,
  type Generator,
  math,
  mistake,
  withBlocks,
} from '../../../rules/questions/kit';
import { GOOD_TRY } from '../common/explanation';
import { ADDS_INSTEAD, MISCOUNTS_THE_GROUPS, SUBTRACTS_INSTEAD } from '../common/mistakes';
import { askWhichStep } from '../common/place-reasons';
import { inPlace, placeChart } from '../common/places';

const CHANGES_THE_ONES = defineMistake('changes-the-ones-for-tens', {
  name: msg`Changes the ones when tens are added or taken`,
  tip: msg`Add or take a rod, and ask whether any cube has moved.`,
});

/** Ten more, then ten less, then tens taken from tens. */
export const draft: Generator = (level, random) => {
  const way = level === 1 || (level === 2 && random.chance(0.3)) ? 1 : -1;
  const [number, tens] =
    level === 3
      ? drawPair(random, [2, 9], [1, 9], (x, y) => y < x || (y === x && random.chance(0.3)))
      : [random.int(way > 0 ? 10 : 20, 89), 1];
  const [start, change] = [level === 3 ? 10 * number : number, 10 * tens];
  const [answer, sign] = [start + way * change, way > 0 ? '+' : '−'];
  const work = math`${start} ${sign} ${change}`;
  const tensIn = (each: number) => inPlace(Math.floor(each / 10), 1);
  const [inTens, same] = [
    math`${tensIn(start)} ${sign} ${tensIn(change)} = ${tensIn(answer)}`,
    msg`The ones stay the same.`,
  ];
  const explained = {
    steps: [msg`Work with the tens.`, inTens, same],
    figure: placeChart([answer, start], 1),
  };
  if (answer > 0 && random.chance(0.2)) return askWhichStep(start, way * change, explained);
  const inWords = way > 0 ? msg`What is 10 more than ${start}?` : msg`What is 10 less than ${start}?`;
  return {
    prompt: level < 3 && random.chance(0.5) ? inWords : math`${work} = ?`,
    answer,
    solution: math`${work} = ${answer}`,
    ...(level === 3 && { step: 10 }),
    mistakes: [
      ...[start + way * tens, answer + way * tens].map((made) =>
        mistake(CHANGES_THE_ONES, made, [GOOD_TRY, same]),
      ),
      mistake(way > 0 ? SUBTRACTS_INSTEAD : ADDS_INSTEAD, start - way * change, [GOOD_TRY, inTens]),
      ...[10, -10, 20].map((off) => mistake(MISCOUNTS_THE_GROUPS, answer + way * off, [GOOD_TRY, inTens])),
    ],
    ...explained,
    ...(answer > 0 &&
      random.chance(0.5) && {
        handsOn: () => ({
          story: msg`You have ${start} already.`,
          prompt: msg`Show ${work}.`,
          input: withBlocks({ start, key: answer, hundreds: false }),
        }),
      }),
  };
};
