import { defineSkill, type Level, mistake, type Random, say } from '../../../rules/questions/kit';
import { askEquation, type Working } from '../methods/fraction-equation';
import { drawLike } from '../methods/like-fractions';
import { addMixed } from '../methods/mixed-numbers';
import {
  barsOfSum,
  countPieces,
  keepTheDenominator,
  looksLikeAFraction,
  pieceNames,
  pieces,
  wholesAndPieces,
} from '../methods/pieces';

const staysUnderOne = (x: number, y: number, parts: number) => x + y < parts;
const passesOne = (x: number, y: number, parts: number) => x + y > parts;

function mixedSum(random: Random, fits: typeof passesOne): Working {
  const [x, y, parts] = drawLike(random, fits);
  const withWholes = (top: number) => wholesAndPieces(random.int(1, 4) * parts + top, parts);
  return addMixed(withWholes(x), withWholes(y));
}

/** Under one whole, then past it or with mixed numbers, then mixed numbers that make a new whole. */
const SUMS: Record<Level, (random: Random) => Working> = {
  1: (random) => addPieces(...drawLike(random, staysUnderOne)),
  2: (random) =>
    random.chance(0.5) ? addPieces(...drawLike(random, passesOne)) : mixedSum(random, staysUnderOne),
  3: (random) => mixedSum(random, passesOne),
};

export const addLikeFractions = defineSkill({
  id: 'add-like-fractions',
  name: 'Add like fractions',
  grade: 4,
  standard: '4.NF.B.3',
  prerequisites: ['name-a-fraction', 'add-within-20'],
  levels: {
    1: { difficulty: 3.4, leadIn: 6 },
    2: { difficulty: 3.9, leadIn: 12 },
    3: { difficulty: 4.6, leadIn: 22 },
  },
  draft: (level, random) => askEquation(SUMS[level](random), level, random),
});

export function addPieces(x: number, y: number, parts: number): Working {
  const [a, b, answer] = [pieces(x, parts), pieces(y, parts), pieces(x + y, parts)];
  const countAgain = say`So close! Count the pieces again: ${x} + ${y} = ${x + y}.`;
  return {
    a,
    sign: '+',
    b,
    answer,
    allow: looksLikeAFraction,
    mistakes: [
      mistake('adds-the-denominators', pieces(x + y, 2 * parts), keepTheDenominator(parts)),
      mistake(
        'multiplies-the-numerators',
        pieces(x * y, parts),
        say`Good try! Add ${x} and ${y} instead of multiplying them.`,
      ),
      mistake(
        'subtracts-instead',
        pieces(Math.abs(x - y), parts),
        say`Good subtracting! But here you add ${a} and ${b}.`,
      ),
      mistake('counts-first-number', pieces(x + y - 1, parts), countAgain),
      mistake('counts-one-extra', pieces(x + y + 1, parts), countAgain),
    ],
    steps: [
      `The pieces are all ${pieceNames(parts)}, so they are the same size.`,
      say`Add the top numbers: ${x} + ${y} = ${x + y}.`,
      say`Keep the bottom number: ${countPieces(x + y, parts)} is ${answer}.`,
    ],
    figure: { kind: 'fraction-bars', bars: barsOfSum(x, y, parts) },
  };
}
