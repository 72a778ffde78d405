import { msg } from '@lingui/core/macro';
import {
  type CardDraft,
  type Figure,
  type Generator,
  math,
  type Phrase,
  type Random,
  range,
  sizeOf,
} from '../../../rules/questions/kit';
import { askWhichIsTrue } from '../common/claims';
import { FLIPS_THE_SIGN } from '../common/mistakes';
import { pieceNames } from '../common/piece-names';
import { barOf, pieces } from '../common/pieces';
import { shareOfTwoWholes } from '../common/two-wholes';
import { BIGGER_DENOMINATOR_IS_BIGGER } from './mistakes';

const DENOMINATORS = [2, 3, 4, 6, 8];

function drawClaim(sameTop: boolean, isTrue: boolean, random: Random) {
  const [parts = 2, finer = 2] = random.shuffle(sameTop ? DENOMINATORS : DENOMINATORS.slice(1));
  const [top = 1, other = 1] = random.shuffle(range(1, sameTop ? Math.min(parts, finer) : parts));
  const [a, b] = [pieces(top, parts), sameTop ? pieces(top, finer) : pieces(other, parts)];
  const [sign, opposite] = sizeOf(a) < sizeOf(b) ? ['<', '>'] : ['>', '<'];
  const [big, small] = [Math.min(parts, finer), Math.max(parts, finer)].map(pieceNames);
  const reason = sameTop
    ? largerPieces(big ?? [], small ?? [])
    : msg`The pieces are the same size, so more pieces is more.`;
  const truth = math`${a} ${sign} ${b}`;
  const figure: Figure = { kind: 'fraction-bars', bars: [barOf(a), barOf(b)] };
  const slip = sameTop ? BIGGER_DENOMINATOR_IS_BIGGER : FLIPS_THE_SIGN;
  return {
    subject: [a.text, b.text].sort().join(),
    slip,
    reason,
    figure,
    truth,
    card: isTrue ? truth : math`${a} ${opposite} ${b}`,
  };
}

const largerPieces = (big: Phrase, small: Phrase) =>
  msg`Look at the pieces: ${big} are bigger than ${small}.`;

export function twoWholes(random: Random): CardDraft {
  const parts = random.pick(DENOMINATORS);
  const share = pieces(random.int(1, parts - 1), parts);
  return shareOfTwoWholes(share, random);
}

/** The same denominator, then the same numerator, then either, and wholes that differ. */
export const draft: Generator = (level, random) =>
  level === 3 && random.chance(0.3)
    ? twoWholes(random)
    : askWhichIsTrue(
        (isTrue) => drawClaim(level === 2 || (level === 3 && random.chance(0.5)), isTrue, random),
        msg`Think of two bars of the same length.`,
        random,
      );
