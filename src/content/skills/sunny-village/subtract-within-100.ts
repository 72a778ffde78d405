import { defineSkill, drawPair, type Level, type Random, say } from '../../../rules/questions/kit';
import { columnSubtractionMistakes, subtractInColumns, tradesIn } from '../methods/column-subtraction';
import { onesFactSlips } from '../methods/fact-slips';
import { subtractThroughTen } from '../methods/taking-away';

/** No trade, then a one-digit number that crosses a ten, then two digits with a trade. */
const NUMBERS: Record<Level, (random: Random) => [number, number]> = {
  1: (random) => drawPair(random, [25, 99], [10, 69], (a, b) => a - b >= 10 && tradesIn(a, b) === 0),
  2: (random) => drawPair(random, [21, 98], [3, 9], (a, b) => a % 10 > 0 && a % 10 < b),
  3: (random) => drawPair(random, [30, 98], [12, 79], (a, b) => a - b >= 10 && tradesIn(a, b) === 1),
};

export const subtractWithin100 = defineSkill({
  id: 'subtract-within-100',
  name: 'Subtract up to 100',
  grade: 2,
  standard: '2.NBT.B.5',
  prerequisites: ['subtract-within-20', 'tens-and-ones'],
  levels: {
    1: { difficulty: 1.7, leadIn: 10 },
    2: { difficulty: 2.1, leadIn: 12 },
    3: { difficulty: 2.6, leadIn: 25 },
  },
  draft(level, random) {
    const [a, b] = NUMBERS[level](random);
    return {
      prompt: say`${a} − ${b} = ?`,
      answer: a - b,
      mistakes: [...columnSubtractionMistakes(a, b), ...onesFactSlips(a, '−', b)],
      min: 1,
      max: 110,
      ...(level === 2 ? subtractThroughTen(a, b) : subtractInColumns(a, b)),
    };
  },
});
