import { msg } from '@lingui/core/macro';
import { drawPair, type Figure, type Generator, math, mistake } from '../../../rules/questions/kit';
import { GOOD_TRY } from '../common/explanation';
import { askWhichStep } from '../common/place-reasons';
import { blocksOf } from '../common/places';
import { carriesIn, carryingMistakes } from './methods/carrying';
import { slipsIn } from './methods/counting';
import { onTheMat } from './methods/hands';
import { added } from './methods/method';
import { LINES_UP_ON_THE_LEFT } from './mistakes';
import { CARRIES_TWICE, DROPS_THE_CARRY } from '../common/mistakes';
import { subtractsInstead } from './methods/adding-on';

/** Tens added to a number, then ones, then ones that make a new ten. */
export const draft: Generator = (level, random) => {
  const [a, count] = drawPair(random, [11, 89], [1, 9], (x, y) =>
    level === 1 ? x + 10 * y < 100 : carriesIn(x, y) === level - 2 && y > 1,
  );
  const b = level === 1 ? 10 * count : count;
  const work = math`${a} + ${b}`;
  const [place, tens] = [level === 1 ? 1 : 0, a - (a % 10)];
  const [alike, all] =
    level === 1 ? [added(tens, b), added(tens + b, a % 10)] : [added(a % 10, b), added(tens, (a % 10) + b)];
  const newTen = [GOOD_TRY, msg`The ones make one new ten.`];
  const figure: Figure = { kind: 'base-ten-blocks', piles: [a, b].map(blocksOf) };
  const steps = [
    place === 1 ? msg`Add the tens: ${alike}.` : msg`Add the ones: ${alike}.`,
    msg`Put them together: ${all}.`,
  ];
  if (a % 11 > 0 && random.chance(0.2)) return askWhichStep(a, b, { steps, figure });
  return {
    prompt: math`${work} = ?`,
    picture: { figure, description: msg`Blocks show ${a} and ${b}.` },
    answer: a + b,
    min: 5,
    max: 130,
    mistakes: [
      ...(level === 1
        ? [
            mistake(LINES_UP_ON_THE_LEFT, a + count, [
              GOOD_TRY,
              msg`Ones go with ones, and tens go with tens.`,
            ]),
          ]
        : slipsIn(alike, a + b, 1)),
      ...(level === 3
        ? [
            mistake(DROPS_THE_CARRY, a + b - 10, newTen),
            mistake(CARRIES_TWICE, a + b + 10, newTen),
            mistake(LINES_UP_ON_THE_LEFT, a + 10 * b, newTen),
            subtractsInstead(a, b),
          ]
        : carryingMistakes(a, b)),
    ],
    steps,
    figure,
    ...(random.chance(0.6) && { handsOn: () => ({ ...onTheMat(a, work, a + b), picture: undefined }) }),
  };
};
