import { defineSkill, fraction, mistake, type Mistakes, say } from '../../../rules/questions/kit';
import { pose } from '../../stories/shadow-castle/telling';
import { drawPercentTask } from './methods/percent-task';
import { pieceSlips, percentLine, type Share, stepsToPart } from './methods/percents';

export const percentOf = defineSkill({
  id: 'percent-of',
  name: 'Percent of a number',
  grade: 6,
  standard: '6.RP.A.3',
  prerequisites: ['fraction-times-whole'],
  levels: {
    1: { difficulty: 5.4, leadIn: 15 },
    2: { difficulty: 6.1, leadIn: 30 },
    3: { difficulty: 6.9, leadIn: 50 },
  },
  draft(level, random) {
    const { share, telling, tellsRest } = drawPercentTask(level, 'part', random);
    const { rate, whole, part } = share;
    return {
      ...pose(level, say`${rate}% of ${whole} = ?`, telling),
      solution: say`${rate}% of ${whole} = ${part}`,
      answer: part,
      mistakes: partMistakes(share, tellsRest ? 100 - rate : rate),
      min: 1,
      max: 3 * Math.max(whole, part),
      steps: [
        ...(tellsRest ? [say`100% − ${100 - rate}% = ${rate}%, so ${rate}% is left.`] : []),
        ...stepsToPart(share),
      ],
      figure: percentLine(share, 'part'),
    };
  },
});

/** `toldRate` is the percent that the child reads in the question. */
export function partMistakes(share: Share, toldRate: number): Mistakes {
  const { rate, whole, part, pieceRate, piece, piecesInWhole, piecesInPart } = share;
  const meaning = say`${rate}% is ${fraction(piecesInPart, piecesInWhole)}`;
  const notAnAmount = say`Good try! ${toldRate}% means ${toldRate} out of every 100. Here the whole is ${whole}.`;
  return [
    mistake(
      'finds-the-other-part',
      whole - part,
      say`Good try! That is the other ${100 - rate}% of ${whole}. You need ${rate}%.`,
    ),
    mistake('percent-as-amount', rate, notAnAmount),
    mistake('percent-as-amount', whole - toldRate, notAnAmount),
    mistake(
      'divides-by-the-percent',
      whole / rate,
      say`Good try! That is ${whole} ÷ ${rate}, but ${meaning}.`,
    ),
    rate > 100 &&
      mistake(
        'drops-the-hundred-percent',
        part - whole,
        say`Good start! That is ${rate - 100}% of ${whole}. Add the other 100% too.`,
      ),
    rate > 100 &&
      mistake(
        'adds-the-whole-again',
        part + whole,
        say`Good try! ${rate}% already includes the whole ${whole}, so do not add it again.`,
      ),
    mistake(
      'stops-at-one-part',
      piece,
      say`Good start! ${piece} is ${pieceRate}% of ${whole}. You need ${piecesInPart} times as much.`,
    ),
    mistake(
      'misplaces-the-percent-point',
      10 * part,
      say`Good try! That is ${10 * rate}% of ${whole}, and ${meaning}.`,
    ),
    mistake(
      'misplaces-the-percent-point',
      part / 10,
      say`Good try! That is ${rate / 10}% of ${whole}, and ${meaning}.`,
    ),
    ...pieceSlips(share, (error) => part + error),
    ...[2, 4, 5, 10].map(
      (pieces) =>
        piecesInPart === 1 &&
        mistake(
          'mixes-up-benchmark-percents',
          whole / pieces,
          say`Good try! That is ${fraction(1, pieces)} of ${whole}, but ${meaning}.`,
        ),
    ),
  ];
}
