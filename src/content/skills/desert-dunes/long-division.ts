import {
  defineSkill,
  drawPair,
  drawUntil,
  type Level,
  mistake,
  type Random,
  say,
  withRemainder,
} from '../../../rules/questions/kit';
import { areaModel, partsOf } from '../methods/partial-products';
import { divideByPlaces, type Division, divisionOf, quotientMistakes } from '../methods/partial-quotients';

/** Two digits that divide exactly, then three, then four. From level 2 some leave a remainder. */
const DIVISIONS: Record<Level, (random: Random) => Division> = {
  1: (random) => divisionOf(...drawPair(random, [2, 8], [12, 49], (d, q) => d * q < 100 && q % 10 > 0)),
  2: (random) => drawWithin(100, 999, random),
  3: (random) => drawWithin(1000, 9999, random),
};

function drawWithin(least: number, most: number, random: Random): Division {
  const divisor = random.int(3, 9);
  const remainder = random.chance(0.4) ? random.int(1, divisor - 1) : 0;
  // A zero inside the quotient is the classic trap, so it comes up more often than by chance.
  const hasZero = random.chance(0.25);
  return drawUntil(
    () =>
      divisionOf(
        divisor,
        hasZero ? 100 * random.int(1, 9) + random.int(1, 9) : random.int(13, 999),
        remainder,
      ),
    ({ dividend }) => dividend >= least && dividend <= most,
  );
}

export const longDivision = defineSkill({
  id: 'long-division',
  name: 'Long division',
  grade: 4,
  standard: '4.NBT.B.6',
  prerequisites: ['division-facts', 'multiply-by-one-digit', 'subtract-within-1000'],
  levels: {
    1: { difficulty: 3.8, leadIn: 25 },
    2: { difficulty: 4.4, leadIn: 45 },
    3: { difficulty: 4.9, leadIn: 60 },
  },
  draft(level, random) {
    const division = DIVISIONS[level](random);
    const { dividend, divisor, quotient, remainder } = division;
    const text = say`${dividend} ÷ ${divisor}`;
    const isExact = remainder === 0;
    return {
      ...(isExact
        ? { prompt: `${text} = ?` }
        : {
            story: 'Leave out the remainder.',
            prompt: `Find only the quotient of ${text}.`,
            solution: say`${text} = ${withRemainder(quotient, remainder, divisor)}, so the quotient is ${quotient}.`,
          }),
      answer: quotient,
      mistakes: [
        !isExact &&
          mistake(
            'rounds-the-quotient-up',
            quotient + 1,
            say`So close! The remainder, ${remainder}, is too small to make another group of ${divisor}.`,
          ),
        ...quotientMistakes(division),
        !isExact &&
          mistake(
            'writes-the-remainder-as-a-digit',
            10 * quotient + remainder,
            say`Nearly! The last ${remainder} is the remainder. It is not part of the quotient.`,
          ),
      ],
      min: 2,
      steps: divideByPlaces(division),
      figure: areaModel([divisor], partsOf(quotient)),
    };
  },
});
