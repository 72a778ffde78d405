import { defineSkill, drawPair, type Level, mistake, type Mistakes, say } from '../../../rules/questions/kit';
import { areaModel, digitFactSlips, partsOf, sumOf, withoutCarries } from '../methods/partial-products';

type Span = readonly [number, number];

const SPANS: Record<Level, [Span, Span]> = {
  1: [
    [12, 34],
    [11, 16],
  ],
  2: [
    [21, 59],
    [21, 45],
  ],
  3: [
    [46, 99],
    [36, 99],
  ],
};

export const multiplyTwoDigits = defineSkill({
  id: 'multiply-two-digits',
  name: 'Multiply two-digit numbers',
  grade: 4,
  standard: '4.NBT.B.5',
  prerequisites: ['multiply-by-one-digit'],
  levels: {
    1: { difficulty: 4, leadIn: 35 },
    2: { difficulty: 4.5, leadIn: 50 },
    3: { difficulty: 5, leadIn: 60 },
  },
  draft(level, random) {
    const [a, b] = drawPair(random, ...SPANS[level], (x, y) => x % 10 > 1 && y % 10 > 0);
    const [columns, rows] = [partsOf(a), partsOf(b)];
    const rowOf = (row: number) =>
      `${columns.map((column) => say`${column} × ${row} = ${column * row}`).join('. Next, ')}.`;
    return {
      prompt: say`${a} × ${b} = ?`,
      answer: a * b,
      mistakes: twoDigitMistakes(a, b),
      min: a,
      steps: [
        say`Split by place: ${a} = ${sumOf(columns)}${a === b ? '' : say` and ${b} = ${sumOf(rows)}`}.`,
        ...rows.map(rowOf),
        say`Add the parts: ${sumOf(rows.flatMap((row) => columns.map((column) => column * row)))} = ${a * b}.`,
      ],
      figure: areaModel(rows, columns),
    };
  },
});

export function twoDigitMistakes(a: number, b: number): Mistakes {
  const [aOnes, bOnes] = [a % 10, b % 10];
  const [aTens, bTens] = [a - aOnes, b - bOnes];
  const [answer, digit] = [a * b, bTens / 10];
  const secondRow = say`The first digit of ${b} stands for ${bTens}, and ${a} × ${bTens} = ${a * bTens}.`;
  const skips = (x: number, y: number) =>
    mistake(
      'skips-a-partial-product',
      answer - x * y,
      say`Nearly! One of the four parts is missing: ${x} × ${y} = ${x * y}.`,
    );
  const oldCarry = Math.floor((aOnes * bOnes) / 10);
  return [
    mistake('forgets-to-shift', a * bOnes + a * digit, `Good try! ${secondRow}`),
    mistake(
      'multiplies-like-places',
      aTens * bTens + aOnes * bOnes,
      say`Good start! There are two more parts: ${aTens} × ${bOnes}, and also ${aOnes} × ${bTens}.`,
    ),
    mistake(
      'drops-the-product-carry',
      withoutCarries(a, bOnes) + 10 * withoutCarries(a, digit),
      say`Nearly! Add each carry. The rows are ${a} × ${bOnes} = ${a * bOnes}, then ${a} × ${bTens} = ${a * bTens}.`,
    ),
    mistake(
      'reuses-an-old-carry',
      answer + 100 * oldCarry,
      say`Nearly! The carried ${oldCarry} belongs to ${a} × ${bOnes}. Cross it out before the next row.`,
    ),
    mistake('writes-an-extra-zero', a * bOnes + 10 * a * bTens, `One zero too many! ${secondRow}`),
    skips(aOnes, bOnes),
    skips(aTens, bOnes),
    ...digitFactSlips(answer, aOnes, bOnes, 0),
    ...digitFactSlips(answer, aOnes, digit, 1),
  ];
}
