import { msg } from '@lingui/core/macro';
import {
  decimal,
  drawPair,
  type Generator,
  type Level,
  math,
  type Random,
} from '../../../rules/questions/kit';
import { askWhichIsTrue } from '../common/claims';
import { FLIPS_THE_SIGN } from '../common/mistakes';
import { countPieces } from '../common/piece-names';
import { shareOfTwoWholes } from '../common/two-wholes';
import { FAULTY_DECIMAL_ORDERS } from './compare-decimals';
import { decimalChart } from './methods/decimal-places';

/** In hundredths: two with both digits, then tenths against hundredths, then either with whole numbers. */
function drawPairOf(level: Level, random: Random): number[] {
  const wholes = level === 3 ? 100 * random.int(0, 1) : 0;
  const ragged = level === 2 || (level === 3 && random.chance(0.7));
  const pair = drawPair(
    random,
    [1, 99],
    [1, 99],
    (x, y) => x !== y && x % 10 > 0 && (y % 10 === 0) === ragged && Math.abs(x - y) < 45,
  );
  return random.shuffle(pair).map((hundredths) => wholes + hundredths);
}

export const draft: Generator = (level, random) =>
  level === 3 && random.chance(0.2)
    ? shareOfTwoWholes(decimal(5 * random.int(2, 18), 2), random)
    : askWhichIsTrue(
        (isTrue) => {
          const [x = 0, y = 0] = drawPairOf(level, random);
          const [a, b] = [decimal(x, 2), decimal(y, 2)];
          const [sign, opposite] = x < y ? ['<', '>'] : ['>', '<'];
          const truth = math`${a} ${sign} ${b}`;
          const [first, second] = [countPieces(x, 100), countPieces(y, 100)];
          const fooled = FAULTY_DECIMAL_ORDERS.find(({ seems }) => (seems(a) - seems(b)) * (x - y) < 0);
          return {
            subject: [x, y].sort().join(),
            truth,
            card: isTrue ? truth : math`${a} ${opposite} ${b}`,
            slip: fooled?.misconception ?? FLIPS_THE_SIGN,
            reason: msg`That is ${first} against ${second}.`,
            figure:
              x < 100
                ? {
                    kind: 'hundred-grid',
                    grids: [x, y].map((cells) => ({ shaded: [cells], label: decimal(cells, 2).text })),
                  }
                : decimalChart([a, b]),
          };
        },
        msg`Count both in hundredths of the same whole.`,
        random,
      );
