import {
  count,
  defineSkill,
  type Draft,
  fraction,
  mistake,
  type Random,
  say,
  drawPair,
} from '../../../rules/questions/kit';
import { drawCavernName } from '../../stories/measuring-plots';
import { numberIs } from '../../stories/things';
import { barOf, barsOf, countPieces, looksLikeAFraction, pieces } from '../methods/pieces';

const GRADE_3_DENOMINATORS = [2, 3, 4, 6, 8];
const SNACKS = ['berry bar', 'fish stick', 'snow cake'];

export const nameAFraction = defineSkill({
  id: 'name-a-fraction',
  name: 'Name a fraction',
  grade: 3,
  standard: '3.NF.A.1',
  prerequisites: [],
  levels: {
    1: { difficulty: 2.4, leadIn: 6 },
    2: { difficulty: 2.9, leadIn: 10 },
    3: { difficulty: 3.6, leadIn: 14 },
  },
  draft(level, random) {
    const [top, parts] = drawPair(
      random,
      [1, 7],
      [2, 8],
      (n, d) => n < d && GRADE_3_DENOMINATORS.includes(d),
    );
    if (level === 1) return shadedOrNot(top, parts, true);
    if (level === 3) return moreThanOneWhole(random.int(1, 3), top, parts, random);
    return random.chance(0.35) ? shadedOrNot(top, parts, false) : snack(top, parts, random);
  },
});

/** `top` of the parts are `asked`, a word such as "shaded". */
export function partOfOneWhole(top: number, parts: number, asked: string) {
  const [answer, rest] = [fraction(top, parts), parts - top];
  const countAll = say`The bottom number counts all ${parts} equal parts.`;
  const countSpaces = say`Nearly! Count the parts, not the lines. There are ${parts} equal parts.`;
  const areAsked = say`${count(top, 'part is', 'parts are')} ${asked}`;
  return {
    form: 'fraction',
    answer,
    solution: say`${answer} is ${asked}.`,
    allow: (value) => looksLikeAFraction(value) && value.denominator <= parts + 2,
    mistakes: [
      mistake('part-over-part', fraction(top, rest), `Good try! ${countAll}`),
      mistake(
        'names-the-other-part',
        fraction(rest, parts),
        `Good try! That is the other part. ${areAsked}.`,
      ),
      mistake('flips-the-fraction', fraction(parts, top), `Nearly! That is upside down. ${countAll}`),
      mistake('part-over-part', fraction(rest, top), `Good try! ${countAll}`),
      mistake('counts-lines-not-parts', fraction(top, parts - 1), countSpaces),
      mistake('counts-lines-not-parts', fraction(top, parts + 1), countSpaces),
      mistake('names-one-part', fraction(1, parts), `Good start! That is just one part, and ${areAsked}.`),
    ],
    steps: [
      say`The whole has ${parts} equal parts, so each part is ${fraction(1, parts)}.`,
      `${areAsked}.`,
      say`${top} out of ${parts} equal parts is ${answer}.`,
    ],
    figure: { kind: 'fraction-bars', bars: [barOf(answer)] },
  } satisfies Partial<Draft>;
}

function shadedOrNot(top: number, parts: number, asksShaded: boolean): Draft {
  const [asked, shaded] = asksShaded ? ['shaded', top] : ['not shaded', parts - top];
  const bar = { parts, shaded: [shaded] };
  return {
    ...partOfOneWhole(top, parts, asked),
    prompt: `What fraction is ${asked}?`,
    picture: {
      figure: { kind: 'fraction-bars', bars: [bar] },
      description: say`A bar has ${parts} equal parts. ${numberIs(shaded)} shaded.`,
    },
    // A label beside the bar would seem to name the shaded part.
    ...(!asksShaded && { figure: { kind: 'fraction-bars', bars: [bar] } }),
  };
}

function snack(top: number, parts: number, random: Random): Draft {
  const [food, asked] = [random.pick(SNACKS), random.pick(['gone', 'left'])];
  const crossedOut = asked === 'gone' ? top : parts - top;
  const figure: Draft['figure'] = { kind: 'fraction-bars', bars: [{ parts, shaded: [parts], crossedOut }] };
  return {
    ...partOfOneWhole(top, parts, asked),
    story: `${drawCavernName(random)} cuts a ${food} into equal parts and eats what is crossed out.`,
    prompt: `What fraction of the ${food} is ${asked}?`,
    picture: { figure, description: say`It has ${parts} equal parts. ${numberIs(crossedOut)} crossed out.` },
    figure,
  };
}

function moreThanOneWhole(wholes: number, left: number, parts: number, random: Random): Draft {
  const top = wholes * parts + left;
  const [answer, bars] = [pieces(top, parts), barsOf(pieces(top, parts))];
  const thing = random.pick(['bar', 'plank']);
  const inOneWhole = say`The bottom number counts the ${parts} parts in one whole.`;
  const countSpaces = say`Nearly! Count the parts, not the lines. One whole has ${parts} equal parts.`;
  const painter = thing === 'plank' ? `${drawCavernName(random)} shades some ice planks with paint. ` : '';
  return {
    story: `${painter}Each ${thing} is one whole.`,
    prompt: 'Name the shaded amount as a fraction.',
    form: 'fraction',
    picture: {
      figure: { kind: 'fraction-bars', bars: bars.map(({ shaded }) => ({ parts, shaded })) },
      description: say`${wholes + 1} ${thing}s each have ${parts} equal parts. ${numberIs(wholes)} fully shaded. The last has ${count(left, 'part')} shaded.`,
    },
    answer,
    solution: say`The shaded amount is ${answer}.`,
    allow: looksLikeAFraction,
    mistakes: [
      mistake('joins-the-wholes', pieces(top, parts * (wholes + 1)), `Good counting! ${inOneWhole}`),
      mistake(
        'counts-only-the-last-whole',
        pieces(left, parts),
        say`Good start! Count the other ${wholes * parts} shaded parts too.`,
      ),
      mistake('flips-the-fraction', pieces(parts, top), `Nearly! That is upside down. ${inOneWhole}`),
      mistake('part-over-part', pieces(top, parts - left), `Good try! ${inOneWhole}`),
      mistake('counts-lines-not-parts', pieces(top, parts - 1), countSpaces),
      mistake('counts-lines-not-parts', pieces(top, parts + 1), countSpaces),
      mistake(
        'counts-one-extra',
        pieces(top + 1, parts),
        say`So close! Count again. There are ${top} shaded parts.`,
      ),
    ],
    steps: [
      say`One whole has ${parts} equal parts, so each part is ${pieces(1, parts)}.`,
      say`Count the shaded parts: ${bars.flatMap(({ shaded }) => shaded).join(' + ')} = ${top}.`,
      say`That is ${countPieces(top, parts)}, or ${answer}.`,
    ],
    figure: { kind: 'fraction-bars', bars },
  };
}
