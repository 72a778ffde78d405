import { defineSkill, drawPair, type Level, mistake, type Random, say } from '../../../rules/questions/kit';
import { askEquation, type Working } from '../methods/fraction-equation';
import { drawLike } from '../methods/like-fractions';
import { subtractMixed } from '../methods/mixed-numbers';
import {
  barOfDifference,
  countPieces,
  keepTheDenominator,
  looksLikeAFraction,
  pieceNames,
  pieces,
  wholesAndPieces,
} from '../methods/pieces';

const hasEnough = (x: number, y: number) => x > y;
const needsTrade = (x: number, y: number) => x < y;

function mixedDifference(random: Random, fits: typeof hasEnough): Working {
  const [x, y, parts] = drawLike(random, fits);
  const [more, fewer] = drawPair(random, [2, 7], [1, 4], hasEnough);
  return subtractMixed(wholesAndPieces(more * parts + x, parts), wholesAndPieces(fewer * parts + y, parts));
}

function fromWholes(random: Random): Working {
  const [, y, parts] = drawLike(random, () => true);
  return subtractMixed(wholesAndPieces(random.int(1, 4) * parts, parts), pieces(y, parts));
}

/** Under one whole, then from a whole number or with mixed numbers, then mixed numbers that need a trade. */
const DIFFERENCES: Record<Level, (random: Random) => Working> = {
  // One piece is usually the smallest choice, so it is left less often.
  1: (random) => subtractPieces(...drawLike(random, (x, y) => x - y >= random.pick([1, 2, 2]))),
  2: (random) => (random.chance(0.5) ? fromWholes(random) : mixedDifference(random, hasEnough)),
  3: (random) => mixedDifference(random, needsTrade),
};

export const subtractLikeFractions = defineSkill({
  id: 'subtract-like-fractions',
  name: 'Subtract like fractions',
  grade: 4,
  standard: '4.NF.B.3',
  prerequisites: ['add-like-fractions', 'subtract-within-20'],
  levels: {
    1: { difficulty: 3.5, leadIn: 6 },
    2: { difficulty: 4.1, leadIn: 14 },
    3: { difficulty: 4.9, leadIn: 26 },
  },
  draft: (level, random) => askEquation(DIFFERENCES[level](random), level, random),
});

export function subtractPieces(x: number, y: number, parts: number): Working {
  const left = x - y;
  const [a, b, answer] = [pieces(x, parts), pieces(y, parts), pieces(left, parts)];
  const countAgain = say`So close! Count the pieces again: ${x} − ${y} = ${left}.`;
  return {
    a,
    sign: '−',
    b,
    answer,
    allow: looksLikeAFraction,
    mistakes: [
      mistake('adds-instead', pieces(x + y, parts), say`Good adding! But here you take ${b} away.`),
      mistake('changes-the-whole', pieces(left, x), keepTheDenominator(parts)),
      mistake('adds-the-denominators', pieces(left, 2 * parts), keepTheDenominator(parts)),
      mistake('counts-first-number', pieces(left + 1, parts), countAgain),
      mistake('counts-one-extra', pieces(left - 1, parts), countAgain),
      mistake(
        'repeats-a-number',
        b,
        say`Good try! ${b} is the part you take away. Find what is left of ${a}.`,
      ),
    ],
    steps: [
      `The pieces are all ${pieceNames(parts)}, so they are the same size.`,
      say`Subtract the top numbers: ${x} − ${y} = ${left}.`,
      say`Keep the bottom number: ${countPieces(left, parts)} is ${answer}.`,
    ],
    figure: { kind: 'fraction-bars', bars: [barOfDifference(x, y, parts)] },
  };
}
