import {
  decimal,
  dividedBy,
  fraction,
  greatestCommonFactor,
  mistake,
  type Mistakes,
  say,
} from '../../../../rules/questions/kit';
import type { RatePlot } from '../../../stories/shadow-castle/ratio-plots';

export type Units = Pick<RatePlot, 'top' | 'bottom'>;

/** `total` of the top unit for `count` of the bottom unit. */
export interface Rate {
  total: number;
  count: number;
}

export const hundredthsIn = ({ total, count }: Rate) => (100 * total) / count;
export const inHundredths = (hundredths: number) => decimal(hundredths, 2);
const made = (id: string, hundredths: number, note: string) => mistake(id, inHundredths(hundredths), note);

export function unitRateMistakes(rate: Rate, units: Units): Mistakes {
  const { total, count } = rate;
  const [wholes, left] = [Math.floor(total / count), total % count];
  const divide = say`For 1 ${units.bottom.one}, divide ${total} by ${count}.`;
  const shareLeft = say`Divide the ${left} left over by ${count} too: ${left} ÷ ${count} = ${left / count}.`;
  return [
    made(
      'flips-the-ratio',
      (100 * count) / total,
      say`Good try! That is ${units.bottom.many} per ${units.top.one}. ${divide}`,
    ),
    made(
      'subtracts-to-compare',
      100 * (total - count),
      say`Good try! That is ${total} − ${count}. ${divide}`,
    ),
    made(
      'adds-instead-of-scaling',
      100 * (total - count + 1),
      say`Good try! Subtracting ${count - 1} from both changes the rate. ${divide}`,
    ),
    left > 0 &&
      made(
        'writes-remainder-as-tenths',
        100 * wholes + 10 * left,
        `Nearly! A remainder is not tenths. ${shareLeft}`,
      ),
    left > 0 && made('rounds-the-rate', 100 * wholes, `Good start! ${shareLeft}`),
    left > 0 &&
      made('rounds-the-rate', 100 * (wholes + 1), `Good try! A rate need not be whole. ${shareLeft}`),
    ...[-1, 1].map((slip) =>
      made(
        'slips-on-a-fact-midway',
        hundredthsIn(rate) + 100 * slip,
        say`So close! Check by multiplying: ${count} × ${total / count + slip} = ${total + slip * count}, not ${total}.`,
      ),
    ),
    made(
      'repeats-a-number',
      100 * count,
      say`Good try! ${count} is the number of ${units.bottom.many}. ${divide}`,
    ),
  ];
}

export function fractionRateMistakes({ total, count }: Rate, { top, bottom }: Units): Mistakes {
  const divide = say`For 1 ${bottom.one}, divide ${total} by ${count}.`;
  const gap = Math.abs(total - count);
  return [
    mistake(
      'flips-the-ratio',
      dividedBy(count, total),
      `Good try! That is ${bottom.many} per ${top.one}. ${divide}`,
    ),
    mistake(
      'divides-by-the-sum',
      dividedBy(total, total + count),
      say`Good try! That divides by ${total} + ${count}. ${divide}`,
    ),
    mistake(
      'subtracts-to-compare',
      dividedBy(gap, count),
      say`Good try! That uses the difference, ${gap}. ${divide}`,
    ),
    mistake(
      'simplifies-one-side',
      dividedBy(total / greatestCommonFactor(total, count), count),
      say`Nearly! To simplify ${fraction(total, count)}, divide the bottom as well as the top.`,
    ),
    mistake(
      'simplifies-one-side',
      dividedBy(total, count / greatestCommonFactor(total, count)),
      say`Nearly! To simplify ${fraction(total, count)}, divide the top as well as the bottom.`,
    ),
  ];
}

export function comparingMistakes(high: Rate, low: Rate): Mistakes {
  const [higher, lower] = [hundredthsIn(high), hundredthsIn(low)];
  const rates = say`The rates are ${higher / 100} and ${lower / 100}.`;
  const gap = Math.abs(high.total - low.total);
  const withTenths = ({ total, count }: Rate) => 100 * Math.floor(total / count) + 10 * (total % count);
  return [
    made('compares-totals-not-rates', 100 * gap, `Good try! That compares the totals. ${rates}`),
    made(
      'compares-totals-not-rates',
      (100 * gap) / Math.abs(high.count - low.count),
      `Good try! Divide first, and subtract last. ${rates}`,
    ),
    made(
      'rounds-the-rate',
      100 * (Math.floor(higher / 100) - Math.floor(lower / 100)),
      `Nearly! Keep the decimal parts. ${rates}`,
    ),
    made(
      'writes-remainder-as-tenths',
      withTenths(high) - withTenths(low),
      `Nearly! A remainder is not tenths. ${rates}`,
    ),
    lower % 100 > higher % 100 &&
      made(
        'borrows-without-paying',
        higher - lower + 100,
        say`Nearly! ${higher / 100} − ${lower / 100} needs a trade, which leaves one whole fewer.`,
      ),
    ...[higher, lower].map((rate) => made('stops-a-step-early', rate, `Good start! ${rates} Now subtract.`)),
  ];
}
