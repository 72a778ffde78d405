// Finding, picking and making the shapes of a family.
import { msg } from '@lingui/core/macro';
import { type Conditions, meets, TRAITS } from '../../../../rules/questions/kinds/shape/conditions';
import {
  type CardDraft,
  type HandsOn,
  type Misconception,
  mistake,
  onPegs,
  type Phrase,
  pickAll,
  type Random,
} from '../../../../rules/questions/kit';
import { oneOf } from '../../../../rules/words/lists';
import * as slips from '../mistakes';
import { dealOutlines, missedBy } from './dealing';
import { cardOf, counted, drawPaints, pose, type Posed, sideBySide, type Style } from './drawing';
import { fits, ON_PEGS, type Outline, those } from './outlines';
import { type Family, type Feature, featuresIn, having, HOW_TO_TELL, needsOf } from './words';

const OVERLOOKS: Record<Feature, Misconception> = {
  sides: slips.MISCOUNTS_SIDES,
  equalSides: slips.IGNORES_SIDE_LENGTHS,
  rightAngles: slips.IGNORES_THE_ANGLES,
  obtuseAngles: slips.IGNORES_THE_ANGLES,
  parallelPairs: slips.MISJUDGES_PARALLEL_SIDES,
  mirrorLines: slips.MISCOUNTS_MIRROR_LINES,
};

const FLAWS = {
  gap: msg`Look closely! That one has a gap. It must be closed.`,
  curve: msg`Look closely! One side is curved. Every side must be straight.`,
  oval: msg`That one is an oval. It is round, but stretched.`,
};

/** Why an outline does not fit, as a mistake and its note. */
export function faultOf(outline: Outline, asks: Conditions, grade: number): [Misconception, Phrase] {
  const { corners, flaw } = outline;
  if (flaw) return [slips.GOES_BY_THE_LOOK, FLAWS[flaw]];
  if (corners.length === 0)
    return [slips.MIXES_UP_SHAPE_NAMES, msg`That one is a circle. It has no corners.`];
  const [missed] = missedBy(outline, asks);
  if (missed === 'equalSides') return [OVERLOOKS[missed], msg`Look again! Its sides are not all equal.`];
  const [feature = 'sides'] = missed
    ? [missed]
    : featuresIn(asks.not?.find((not) => meets(corners, not)) ?? {});
  const some = having(feature, TRAITS[feature](corners), grade);
  return [missed ? OVERLOOKS[feature] : slips.KEEPS_FAMILIES_APART, msg`Look again! That shape has ${some}.`];
}

export function stepsFor({ asks }: Family, grade: number): Phrase[] {
  if (asks.sides === 0) return [msg`A circle has no corners.`, msg`It is equally round all over.`];
  const needs = needsOf(asks, grade);
  const banned = oneOf((asks.not ?? []).map((not) => needsOf(not, grade)));
  return [
    msg`Look for ${needs}.`,
    ...(asks.not ? [msg`It must not have ${banned}.`] : []),
    ...featuresIn(asks)
      .map((feature) => HOW_TO_TELL[feature])
      .slice(-1),
    msg`It may be big or small, and turned any way.`,
  ].slice(0, grade < 4 ? 2 : 3);
}

export interface Hunt extends Style {
  family: Family;
  among: readonly Outline[];
  hands: 'pick' | 'make';
}

/** Each in a color of its own. */
function deal(hunt: Hunt, right: number, wrong: number, random: Random): Posed[] {
  const chosen = dealOutlines(hunt.among, hunt.family.asks, right, wrong, random);
  const paints = drawPaints(random);
  return chosen.map((outline, at) => pose(outline, paints[at] ?? 'teal', hunt, random));
}

const moreTold = ({ grade, family }: Hunt): Feature[] =>
  grade < 4
    ? []
    : family.asks.mirrorLines === undefined
      ? ['obtuseAngles', 'parallelPairs']
      : ['mirrorLines'];

function picking(hunt: Hunt, random: Random): HandsOn {
  const { family, grade } = hunt;
  const { name, asks } = family;
  const right = random.int(2, 3);
  const shapes = deal(hunt, right, 5 - right, random);
  const cards = shapes.map((posed) => cardOf(posed, grade, moreTold(hunt)));
  const { picking, ...made } = pickAll(cards, (card) => cards.indexOf(card) < right, random);
  const needs = needsOf(asks, grade);
  return {
    ...made,
    prompt: name ? msg`Tap each one that is ${name}.` : msg`Tap every shape that fits.`,
    solution: name ? msg`Each of these is ${name}.` : msg`These shapes fit.`,
    figure: sideBySide(shapes.slice(0, right), grade >= 3),
    mistakes: shapes.map((posed, at) => {
      const response = picking((card) => cards.indexOf(card) < right !== (card === cards[at]));
      if (at < right)
        return mistake(
          slips.WANTS_THE_USUAL_LOOK,
          response,
          msg`Almost! One more fits. Check them all again.`,
        );
      const note = posed.flaw ? FLAWS[posed.flaw] : msg`One does not fit. Check each for ${needs}.`;
      return asks.sides !== 0 && mistake(faultOf(posed, asks, grade)[0], response, note);
    }),
  };
}

export function making(
  { family: { name, asks }, grade }: Pick<Hunt, 'family' | 'grade'>,
  random: Random,
): HandsOn {
  const key = random.pick(those(ON_PEGS, asks));
  const { making, ...made } = onPegs({ asks, key: key.corners });
  return {
    ...made,
    prompt: name ? msg`Make ${name}.` : msg`Make a shape that fits.`,
    solution: name ? msg`This is ${name}.` : msg`This shape fits.`,
    figure: counted(pose(key, 'teal', { grade, upright: true }, random), 'sides', grade >= 3),
    mistakes: ON_PEGS.filter((outline) => !fits(outline, asks)).map((outline) => {
      const [slip, note] = faultOf(outline, asks, grade);
      return mistake(slip, making(outline.corners), note);
    }),
  };
}

export function findShape(hunt: Hunt, random: Random): CardDraft {
  const { family, grade, hands } = hunt;
  const { name, asks, story } = family;
  const clues = needsOf(asks, grade, true);
  const [key, ...others] = deal(hunt, 1, 3, random) as [Posed, ...Posed[]];
  return {
    story: name ? undefined : (story ?? msg`Mimi wants a shape with ${clues}.`),
    prompt: name ? msg`Which is ${name}?` : msg`Which shape fits?`,
    answer: cardOf(key, grade, moreTold(hunt)),
    mistakes: others.map((posed) => {
      const [slip, note] = faultOf(posed, asks, grade);
      return mistake(slip, cardOf(posed, grade, moreTold(hunt)), note);
    }),
    solution: name ? msg`This is ${name}.` : msg`This shape fits.`,
    steps: stepsFor(family, grade),
    figure: counted(key, 'sides', grade >= 3),
    handsOn: (random) => (hands === 'pick' ? picking : making)(hunt, random),
  };
}

/** Three belong, however odd they look, and one does not. */
export function findOddOne(
  hunt: Hunt & { family: Required<Pick<Family, 'name'>> },
  random: Random,
): CardDraft {
  const { family, grade } = hunt;
  const { name, asks } = family;
  const [odd, ...others] = deal(hunt, 3, 1, random).reverse() as [Posed, ...Posed[]];
  const needs = needsOf(asks, grade);
  return {
    prompt: msg`Which is not ${name}?`,
    answer: cardOf(odd, grade),
    mistakes: others.map((posed) =>
      mistake(slips.WANTS_THE_USUAL_LOOK, cardOf(posed, grade), msg`That is ${name} too. It has ${needs}.`),
    ),
    solution: msg`This is not ${name}.`,
    steps: stepsFor(family, grade),
    figure: counted(odd, 'sides', grade >= 3),
    handsOn: (random) => picking(hunt, random),
  };
}
