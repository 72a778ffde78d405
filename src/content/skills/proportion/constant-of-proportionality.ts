import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  coordinates,
  decimal,
  type Generator,
  gridInWords,
  math,
  mistake,
  pointAt,
  type Random,
} from '../../../rules/questions/kit';
import { GOOD_START, GOOD_TRY } from '../common/explanation';
import {
  ADDS_INSTEAD_OF_SCALING,
  REPEATS_A_NUMBER,
  SLIPS_ON_A_FACT_MIDWAY,
  STOPS_A_STEP_EARLY,
} from '../common/mistakes';
import { FLIPS_THE_RATIO, MISCOUNTS_EQUAL_PARTS, SUBTRACTS_TO_COMPARE } from '../common/ratio-mistakes';
import { axesFor, pictureOf, type Rate, RATES, tableOf } from './rates';

/** The line through `x` and `y`, with a point that many `steps` along it. */
function graphOf(rate: Rate, x: number, y: number, steps: number) {
  const figure = coordinates({
    ...axesFor(rate, x, y, 4),
    points: [{ at: [steps * x, steps * y] }],
    paths: [
      {
        is: 'line',
        through: [
          [0, 0],
          [x, y],
        ],
      },
    ],
  });
  return { figure, description: gridInWords(figure) };
}

function meaningOfAPoint(rate: Rate, random: Random): CardDraft {
  const [k, across] = [random.int(3, 12), random.pick([0, 1, 1, 2, 3])];
  const up = k * across;
  const says = (time: number, amount: number) => {
    const [counted, during] = [rate.counted[1](amount), rate.counted[0](time)];
    return msg`${counted} in ${during}`;
  };
  const [pair, order, rival] = [
    pointAt(across, up),
    msg`The first number is read across, and the second up.`,
    up + random.pick([-1, 1]) * (across === 1 ? 1 : k),
  ];
  const place = msg`The point is at ${pair}.`;
  const asked = {
    prompt: msg`What does the marked point mean?`,
    picture: graphOf(rate, 1, k, across),
    answer: says(across, up),
    solution: says(across, up),
  };
  if (across === 0)
    return {
      ...asked,
      mistakes: [says(0, k), says(1, 0), says(1, k)].map((card) =>
        mistake(MISCOUNTS_EQUAL_PARTS, card, [GOOD_TRY, place]),
      ),
      steps: [place, msg`With no time gone by, the amount is 0 too.`],
      figure: tableOf(rate, [0, 1, 2], [0, k, 2 * k], [0]),
    };
  return {
    ...asked,
    mistakes: [
      mistake(FLIPS_THE_RATIO, says(up, across), [GOOD_TRY, order]),
      ...[says(across, rival), says(rival, across)].map((card) =>
        mistake(MISCOUNTS_EQUAL_PARTS, card, [GOOD_TRY, place]),
      ),
    ],
    steps: [
      place,
      order,
      across === 1
        ? msg`A point over 1 shows the unit rate.`
        : msg`Every point on the line keeps the same rate.`,
    ],
    figure: tableOf(rate, [1, 2, 3], [k, 2 * k, 3 * k], [across - 1]),
  };
}

/** From a table, then from a graph, then as an equation or as what a point means. */
export const draft: Generator = (level, random) => {
  const rate = random.pick(RATES);
  if (level === 3 && random.chance(0.5)) return meaningOfAPoint(rate, random);
  const [x, halves] = [2 * random.int(1, 3), random.int(3, 16)];
  const [k, y] = [decimal(5 * halves, 1), (x * halves) / 2];
  const division = math`${y} ÷ ${x} = ${k}`;
  const [divide, meaning] = [
    msg`Divide the second amount by the first: ${division}.`,
    msg`That is the amount for 1, in every pair.`,
  ];
  const figure = tableOf(rate, [1, x, 2 * x], [k, y, 2 * y], [0]);
  const [first, second] = [rate.counted[0](x), rate.counted[1](y)];

  if (level < 3)
    return {
      prompt: rate.howManyPer,
      story: msg`Find the constant of proportionality.`,
      picture:
        level === 1 ? pictureOf(tableOf(rate, [x, 2 * x, 3 * x], [y, 2 * y, 3 * y])) : graphOf(rate, x, y, 1),
      answer: k,
      solution: division,
      step: 5,
      allow: ({ numerator }) => numerator > 0,
      mistakes: [
        mistake(STOPS_A_STEP_EARLY, y, [GOOD_TRY, divide]),
        mistake(SUBTRACTS_TO_COMPARE, y - x, [GOOD_TRY, divide]),
        mistake(REPEATS_A_NUMBER, x, [GOOD_TRY, divide]),
        (100 * x) % y === 0 && mistake(FLIPS_THE_RATIO, decimal((100 * x) / y, 2), [GOOD_TRY, divide]),
        ...[-10, -5, 5, 10].map((off) =>
          mistake(SLIPS_ON_A_FACT_MIDWAY, decimal(5 * halves + off, 1), [GOOD_START, divide]),
        ),
      ],
      steps: [divide, meaning],
      figure,
    };
  const [time, other] = [math`x`, math`y`];
  const [scales, equation] = [msg`A proportion multiplies. It does not add.`, math`y = ${k}x`];
  return {
    story: [rate.steadily(second, first), msg`Let ${time} be the time, and ${other} the other amount.`],
    prompt: msg`Which equation fits?`,
    answer: equation,
    mistakes: [
      mistake(FLIPS_THE_RATIO, math`x = ${k}y`, [GOOD_TRY, divide]),
      ...[math`y = ${k} + x`, math`x = ${k} + y`].map((card) =>
        mistake(ADDS_INSTEAD_OF_SCALING, card, [GOOD_TRY, scales]),
      ),
    ],
    solution: equation,
    steps: [divide, meaning],
    figure,
  };
};
