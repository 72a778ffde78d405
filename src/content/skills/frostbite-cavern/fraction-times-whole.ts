import {
  count,
  defineSkill,
  drawUntil,
  type Figure,
  type Level,
  mistake,
  type Random,
  range,
  say,
  sizeOf,
  type Value,
  whole,
} from '../../../rules/questions/kit';
import { askEquation, type Working } from '../methods/fraction-equation';
import {
  barOf,
  barsOf,
  countPieces,
  GRADE_4_DENOMINATORS,
  hasPiecesLeft,
  keepTheDenominator,
  looksLikeAFraction,
  pieces,
  split,
  wholesAndPieces,
} from '../methods/pieces';

type Product = [copies: number, top: number, parts: number];

/** Unit fractions, then any fraction, then larger products written as mixed numbers. */
const FITS: Record<Level, (...product: Product) => boolean> = {
  1: (copies, top, parts) => top === 1 && copies <= 4 * parts,
  2: (copies, top) => top > 1 && copies <= 6 && copies * top <= 30,
  3: (copies, top, parts) =>
    top > 1 && copies > 2 && copies < 10 && copies * top > parts && (copies * top) % parts > 0,
};

function drawProduct(level: Level, random: Random): Product {
  return drawUntil<Product>(
    () => {
      const parts = random.pick(GRADE_4_DENOMINATORS);
      return [random.int(2, 12), level === 1 ? 1 : random.int(1, parts - 1), parts];
    },
    (product) => FITS[level](...product),
  );
}

export const fractionTimesWhole = defineSkill({
  id: 'fraction-times-whole',
  name: 'Multiply a fraction',
  grade: 4,
  standard: '4.NF.B.4',
  prerequisites: ['add-like-fractions', 'times-tables'],
  levels: {
    1: { difficulty: 3.7, leadIn: 6 },
    2: { difficulty: 4.2, leadIn: 10 },
    3: { difficulty: 4.8, leadIn: 22 },
  },
  draft: (level, random) =>
    askEquation(multiplyPieces(...drawProduct(level, random), level === 3), level, random),
});

export function multiplyPieces(copies: number, top: number, parts: number, asMixed: boolean): Working {
  const write = asMixed ? wholesAndPieces : pieces;
  const [each, total] = [pieces(top, parts), copies * top];
  const answer = write(total, parts);
  const groups = say`${copies} groups of ${countPieces(top, parts)}`;
  const [wholes, left] = split(answer);
  return {
    a: whole(copies),
    sign: '×',
    b: each,
    answer,
    allow: asMixed ? hasPiecesLeft : looksLikeAFraction,
    mistakes: [
      mistake('scales-top-and-bottom', write(total, copies * parts), keepTheDenominator(parts)),
      mistake('multiplies-the-denominator', write(top, copies * parts), keepTheDenominator(parts)),
      mistake(
        'adds-whole-to-numerator',
        write(copies + top, parts),
        say`Good try! You have ${groups}, so multiply ${copies} by ${top}.`,
      ),
      mistake(
        'joins-whole-and-fraction',
        write(copies * parts + top, parts),
        say`Good try! That is ${copies} + ${each}. You need ${groups}.`,
      ),
      ...[copies - 1, copies + 1].map((counted) =>
        mistake(
          'miscounts-the-copies',
          write(counted * top, parts),
          say`So close! That is ${counted} × ${each}. You need ${groups}.`,
        ),
      ),
    ],
    steps: [
      say`${copies} × ${each} means ${groups}.`,
      say`${copies} × ${top} = ${total}, so there are ${countPieces(total, parts)}.`,
      ...(asMixed
        ? [
            say`${pieces(total, parts)} makes ${count(wholes, 'whole')}, with ${pieces(left, parts)} left over.`,
            say`Put them together: ${wholes} + ${pieces(left, parts)} = ${answer}.`,
          ]
        : [say`Write ${countPieces(total, parts)} as ${answer}.`]),
    ],
    figure: figureOf(copies, each, answer),
  };
}

function figureOf(copies: number, each: Value, answer: Value): Figure {
  if (each.numerator === 1) return { kind: 'fraction-bars', bars: barsOf(answer) };
  if (copies <= 4) return { kind: 'fraction-bars', bars: range(1, copies).map(() => barOf(each)) };
  const to = Math.ceil(sizeOf(answer));
  const after = (jumps: number) => (jumps * each.numerator) / each.denominator;
  return {
    kind: 'number-line',
    from: 0,
    to,
    spaces: to * each.denominator <= 24 ? to * each.denominator : to,
    marks: [
      ...range(0, to - 1).map((at) => ({ at, label: say`${at}` })),
      { at: sizeOf(answer), label: answer.text, highlight: true },
    ],
    jumps: range(1, copies).map((jump) => ({ from: after(jump - 1), to: after(jump), label: each.text })),
  };
}
