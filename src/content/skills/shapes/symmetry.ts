import { msg, plural } from '@lingui/core/macro';
import {
  between,
  cornerAt,
  heading,
  isSameSpot,
  middleOf,
  mirrored,
  sidesOf,
} from '../../../rules/questions/geometry';
import { closed, cornersOf } from '../../../rules/questions/kinds/shape/band';
import {
  type Corners,
  type Ends,
  folds,
  mirrorLinesOf,
} from '../../../rules/questions/kinds/shape/conditions';
import {
  type CardDraft,
  defineMistake,
  type Draft,
  drawUntil,
  type Generator,
  type HandsOn,
  mistake,
  moved,
  onPegs,
  plane,
  polygon,
  type Random,
  scaled,
  segment,
  type Spot,
  toward,
} from '../../../rules/questions/kit';
import { onCard } from '../common/on-card';
import { drawPaints, FRAME, marksOf, pictureOf, pose, type Posed, walked } from './methods/drawing';
import { findShape } from './methods/finding';
import { POLYGONS, regularly, those } from './methods/outlines';
import { having } from './methods/words';
import { MISCOUNTS_MIRROR_LINES } from './mistakes';

const HALVES_WITHOUT_FOLDING = defineMistake('halves-without-folding', {
  name: msg`Takes any line that halves a shape for a line of symmetry`,
  tip: msg`Fold a paper rectangle along its diagonal, and see the corners stick out.`,
});
const SLIDES_THE_HALF = defineMistake('slides-the-half', {
  name: msg`Copies a half without flipping it`,
  tip: msg`Stand a mirror on the line, and count each corner’s steps from it on both sides.`,
});

const STEPS = [msg`Imagine a fold along the line.`, msg`Each corner must land on a corner.`];

function foldLine([a, b]: Ends, beyond = 0.15) {
  return segment(toward(a, heading(b, a), beyond), toward(b, heading(a, b), beyond), {
    dashed: true,
    bold: true,
  });
}

function withMirrorLines(posed: Posed) {
  const middle = middleOf(posed.points);
  const lines = mirrorLinesOf(posed.points).map((line) =>
    foldLine([toward(middle, heading(...line), -1.2), toward(middle, heading(...line), 1.2)], 0),
  );
  return plane([...marksOf({ ...posed, fill: 'pale' }), ...lines], { working: lines.length });
}

/** From each corner, or the middle of each side, to what lies across from it. */
function cutsOf(points: Corners): Ends[] {
  const marks = sidesOf(points).flatMap((side) => [side[0], between(...side)]);
  return points.map((_, at) => [cornerAt(marks, at), cornerAt(marks, at + points.length)]);
}

function cutCard(fill: Posed['fill'], isFold: boolean, random: Random) {
  const cutsIn = ({ points }: Posed) => cutsOf(points).filter((cut) => folds(points, cut) === isFold);
  const posed = drawUntil(
    () =>
      pose(random.pick(those(POLYGONS, { sides: [3, 6], mirrorLines: [1, 2] })), fill, { grade: 4 }, random),
    (each) => cutsIn(each).length > 0,
  );
  const cut = random.pick(cutsIn(posed));
  const mark = cutsOf(posed.points).findIndex(([from]) => isSameSpot(from, cut[0]));
  const points = posed.points.map((_, at) => cornerAt(posed.points, Math.floor(mark / 2) + at));
  const shape = walked({ ...posed, points });
  const from = mark % 2 ? msg`the middle of the first side` : msg`the first corner`;
  const figure = plane([...marksOf(posed), foldLine(cut)], { frame: FRAME, working: 1 });
  return onCard(figure, msg`${shape} A line runs across it from ${from}.`);
}

/** Half of a shape, from a fold on the left around and back to it. */
function drawHalf(random: Random): Spot[] {
  const heights = random.pick([
    [0, 4],
    [0, 2, 4],
    [1, 3],
    [0, 1, 4],
    [1, 2, 4],
  ]);
  return drawUntil(
    (): Spot[] => [[0, 0], ...heights.map((y): Spot => [random.int(1, 3), y]), [0, 4]],
    (half) =>
      mirrorLinesOf(cornersOf(closed(half))).length === 0 && mirrorLinesOf(wholeOf(half)).length === 1,
  );
}

const wholeOf = (half: Corners) =>
  cornersOf(closed([...half, ...scaled(half.slice(1, -1), -1, 1).reverse()]));

/** Upright or on its side, on a board of 8 by 6. */
function placing(random: Random) {
  const [isUpright, at] = [random.chance(0.6), random.int(3, 5)];
  return (points: Corners) =>
    isUpright ? moved(points, [at, 1]) : points.map(([x, y]): Spot => [y + at - 2, x + 3]);
}

function byHand(task: 'fold' | 'mirror', random: Random): HandsOn {
  const [half, place] = [drawHalf(random), placing(random)];
  const [whole, given] = [place(wholeOf(half)), place(cornersOf(closed(half)))];
  const fold = place([
    [0, -1],
    [0, 5],
  ]) as [Spot, Spot];
  const told = {
    picture: undefined,
    story: undefined,
    solution: msg`Folded on this line, the halves match.`,
    figure: plane([polygon(whole), foldLine(fold, 0)], { grid: [8, 6], working: 1 }),
  };
  if (task === 'fold')
    return {
      ...told,
      ...onPegs({
        size: [8, 6],
        draws: 'line',
        asks: { folds: whole },
        key: fold,
        given: [polygon(whole, { fill: 'white' })],
      }),
      prompt: msg`Make its line of symmetry.`,
      steps: STEPS,
      mistakes: [],
    };
  const image = mirrored(given, fold).map(([x, y]): Spot => [Math.round(x), Math.round(y)]);
  const { making, ...made } = onPegs({
    size: [8, 6],
    asks: { sides: image.length, through: image },
    key: image,
    given: [polygon(given, { fill: 'white' }), foldLine(fold, 0.3)],
  });
  const slid = moved(cornersOf(closed(half)), [-Math.max(...half.map(([x]) => x)), 0]);
  return {
    ...told,
    ...made,
    story: msg`The dashed line is a line of symmetry.`,
    prompt: msg`Make the missing half.`,
    steps: [
      msg`Count the steps from a corner to the line.`,
      msg`Go as many steps on the other side.`,
      msg`Do that for every corner.`,
    ],
    mistakes: [
      mistake(SLIDES_THE_HALF, making(place(slid)), msg`That is a copy. Flip it over the line, like a page.`),
    ],
  };
}

function whichFold(random: Random): CardDraft {
  const [answer, ...others] = random
    .shuffle(drawPaints(random).filter((fill) => fill !== 'berry'))
    .map((fill, at) => cutCard(fill, at === 0, random));
  const note = msg`Fold it there, and some corners stick out.`;
  return {
    prompt: msg`Which shows a line of symmetry?`,
    answer: answer ?? [],
    mistakes: others.map((card) => mistake(HALVES_WITHOUT_FOLDING, card, note)),
    solution: msg`Folded on this line, the halves match.`,
    steps: STEPS,
    figure: answer?.figure,
  };
}

function howMany(random: Random): Draft {
  const count = random.pick([0, 1, 1, 2, 2, 3, 4, 4, 5, 6]);
  const outline = random.pick(those([...POLYGONS, regularly(4)], { mirrorLines: count }));
  const posed = pose(outline, random.pick(['pale', 'yellow', 'white']), { grade: 4 }, random);
  const lines = having('mirrorLines', count, 4);
  const tooMany = msg`Not every cut through the middle is a fold. The halves must match.`;
  return {
    picture: pictureOf(posed, 4, ['mirrorLines']),
    prompt: msg`How many lines of symmetry does it have?`,
    answer: count,
    mistakes: [
      mistake(HALVES_WITHOUT_FOLDING, count + 2, tooMany),
      mistake(MISCOUNTS_MIRROR_LINES, count + 1, tooMany),
      count > 1 &&
        mistake(MISCOUNTS_MIRROR_LINES, 2 * count, msg`Each line has two ends. Count it only once.`),
      ...[1, 2].map((fewer) =>
        mistake(MISCOUNTS_MIRROR_LINES, count - fewer, msg`There are more. Try slanted folds too.`),
      ),
    ],
    solution: msg`It has ${lines}.`,
    steps: [
      msg`Try a fold through each corner.`,
      msg`Try a fold through the middle of each side.`,
      msg`The halves match for ${plural(count, { one: '# fold', other: '# folds' })}.`,
    ],
    figure: withMirrorLines(posed),
  };
}

export const draft: Generator = (level, random) => {
  if (level === 1) return { ...whichFold(random), handsOn: (random) => byHand('fold', random) };
  if (level === 3) return { ...howMany(random), handsOn: (random) => byHand('mirror', random) };
  const family = { asks: { mirrorLines: random.pick([0, [1, 9] as const]) } };
  return findShape({ family, among: POLYGONS, grade: 4, hands: 'pick' }, random);
};
