import { defineSkill, drawPair, type Level, say } from '../../../rules/questions/kit';
import {
  areaModel,
  partsOf,
  shortMultiplicationMistakes,
  sumOf,
  withoutCarries,
} from '../methods/partial-products';

type Span = readonly [number, number];

const SPANS: Record<Level, [number: Span, by: Span]> = {
  1: [
    [13, 69],
    [2, 6],
  ],
  2: [
    [102, 699],
    [3, 8],
  ],
  3: [
    [1012, 8999],
    [3, 9],
  ],
};

export const multiplyByOneDigit = defineSkill({
  id: 'multiply-by-one-digit',
  name: 'Multiply big numbers',
  grade: 4,
  standard: '4.NBT.B.5',
  prerequisites: ['multiples-of-ten', 'add-within-1000'],
  levels: {
    1: { difficulty: 3.6, leadIn: 20 },
    2: { difficulty: 4.1, leadIn: 35 },
    3: { difficulty: 4.6, leadIn: 50 },
  },
  draft(level, random) {
    const [number, by] = drawPair(
      random,
      ...SPANS[level],
      (n, m) => n % 10 > 1 && withoutCarries(n, m) !== n * m,
    );
    const parts = partsOf(number);
    const products = parts.map((part) => say`${part} × ${by} = ${part * by}`);
    return {
      prompt: say`${number} × ${by} = ?`,
      answer: number * by,
      mistakes: shortMultiplicationMistakes(number, by),
      min: number,
      max: 12 * number * by,
      steps: [
        say`Split by place: ${number} = ${sumOf(parts)}.`,
        ...[products.slice(0, 2), products.slice(2)]
          .filter((line) => line.length > 0)
          .map((line) => `${line.join('. Next, ')}.`),
        say`Add the parts: ${sumOf(parts.map((part) => part * by))} = ${number * by}.`,
      ],
      figure: areaModel([by], parts),
    };
  },
});
