// Puts an outline on a card or in an explanation.
import { msg } from '@lingui/core/macro';
import type { Fill, Mark, Plane } from '../../../../rules/questions/figures/plane';
import {
  anglesOf,
  between,
  boundsOf,
  cornerAt,
  distance,
  heading,
  isNear,
  lengthsOf,
  sidesOf,
  signedArea,
} from '../../../../rules/questions/geometry';
import { type Corners, TRAITS } from '../../../../rules/questions/kinds/shape/conditions';
import {
  circle,
  degrees,
  listOf,
  type Message,
  moved,
  note,
  plane,
  polygon,
  type Random,
  range,
  regular,
  scaled,
  segment,
  toward,
  turned,
} from '../../../../rules/questions/kit';
import { onCard } from '../../common/on-card';
import { allOf } from '../../../../rules/words/lists';
import type { Outline } from './outlines';
import { type Feature, having } from './words';

export const PAINTS = {
  teal: msg`A teal shape`,
  yellow: msg`A yellow shape`,
  berry: msg`A red shape`,
  white: msg`A white shape`,
  pale: msg`A mint shape`,
} satisfies Partial<Record<Fill, Message>>;
export type Paint = keyof typeof PAINTS;
export const drawPaints = (random: Random) => random.shuffle(Object.keys(PAINTS) as Paint[]);

export interface Posed extends Outline {
  /** Around 0, 0, and at most 2 across. */
  points: Corners;
  fill: Paint;
}

export const FRAME: Plane['frame'] = [
  [-1, -1],
  [1, 1],
];

export function centered(points: Corners, across = 2): Corners {
  const { left, bottom, width, height } = boundsOf(points);
  return scaled(moved(points, [-left - width / 2, -bottom - height / 2]), across / Math.max(width, height));
}

export interface Style {
  grade: number;
  /** Standing on a side, as shapes are first met. */
  upright?: boolean;
}

export function pose(outline: Outline, fill: Paint, { grade, upright }: Style, random: Random): Posed {
  const round = scaled(regular(36), 1, outline.flaw ? 0.6 : 1);
  const flipped = scaled(outline.corners.length > 0 ? outline.corners : round, random.pick([1, -1]), 1);
  const turn = upright ? 0 : 15 * random.int(0, 23);
  const across = grade < 2 ? random.pick([1.4, 1.7, 2]) : 2;
  return { ...outline, fill, points: centered(turned(flipped, turn), across) };
}

const outward = (points: Corners) => (signedArea(points) > 0 ? -90 : 90);

/** Its longest side comes first. */
function fromLongest(points: Corners): Corners {
  const first = lengthsOf(points).indexOf(Math.max(...lengthsOf(points)));
  return points.map((_, at) => cornerAt(points, first + at));
}

function ticksOf(points: Corners): number[] {
  const twins = lengthsOf(points).map((length, _, all) => all.findIndex((other) => isNear(length, other)));
  const shared = [...new Set(twins.filter((twin, side) => twin !== side))];
  return twins.map((twin) => shared.indexOf(twin) + 1);
}

/** `marked` ticks the equal sides and squares the right angles. */
export function marksOf({ corners, flaw, fill, ...posed }: Posed, marked = false): Mark[] {
  const { left, bottom, width } = boundsOf(posed.points);
  if (corners.length === 0 && !flaw)
    return [circle([left + width / 2, bottom + width / 2], width / 2, { fill })];
  if (flaw !== 'gap' && flaw !== 'curve') {
    const marks = marked && !flaw && { rightAngles: true, ticks: ticksOf(posed.points) };
    return [polygon(posed.points, { fill, ...marks })];
  }
  const points = fromLongest(posed.points);
  const [a, b] = [cornerAt(points, 0), cornerAt(points, 1)];
  if (flaw === 'gap')
    return sidesOf([between(a, b, 0.7), ...points.slice(1), a, between(a, b, 0.3)])
      .slice(0, -1)
      .map((side) => segment(...side));
  const bulge = range(0, 15).map((step) =>
    toward(
      between(a, b, step / 16),
      heading(a, b) + outward(points),
      (distance(a, b) * step * (16 - step)) / 300,
    ),
  );
  return [polygon([...bulge, ...points.slice(1)], { fill })];
}

/** Equal measures must not part at a half. */
const nearest = (measure: number) => Math.round(measure + 0.001);

/** Every angle and side in turn, from which a listener can tell how it folds. */
export function walked({ points, fill }: Pick<Posed, 'points' | 'fill'>): Message {
  const shape = PAINTS[fill];
  const angles = listOf(anglesOf(points).map((angle) => degrees(nearest(angle))));
  const sides = listOf(lengthsOf(points).map((length) => nearest(10 * length)));
  return msg`${shape}. Angles in order: ${angles}. Sides from the first corner: ${sides}.`;
}

/** What a listener needs to place it. */
export function described(posed: Posed, grade: number, more: Feature[] = []): Message {
  if (more.includes('mirrorLines')) return walked(posed);
  const { corners, flaw, fill } = posed;
  const shape = PAINTS[fill];
  if (corners.length === 0)
    return flaw ? msg`${shape} that is round and stretched.` : msg`${shape} that is equally round all over.`;
  const told: Feature[] = ['sides', 'equalSides', 'rightAngles', ...more];
  const features = allOf(told.map((feature) => having(feature, TRAITS[feature](corners), grade)));
  if (flaw === 'gap') return msg`${shape} with ${features}. It has a gap.`;
  return flaw
    ? msg`${shape} with ${features}. One side curves.`
    : msg`${shape} with ${features}. It is closed.`;
}

export function pictureOf(posed: Posed, grade: number, more?: Feature[]) {
  return {
    figure: plane(marksOf(posed, grade >= 3), { frame: FRAME }),
    description: described(posed, grade, more),
  };
}

export function cardOf(posed: Posed, grade: number, more?: Feature[]) {
  const { figure, description } = pictureOf(posed, grade, more);
  return onCard(figure, description);
}

/** With its sides, or its corners, numbered one by one. */
export function counted(posed: Posed, what: 'sides' | 'corners' = 'sides', marked = false): Plane {
  const { points, corners, flaw } = posed;
  const numbers = sidesOf(corners.length === 0 || flaw ? [] : points).map(([a, b], at) => {
    const [before, after] = [heading(cornerAt(points, at - 1), a), heading(a, b)].map(
      (along) => along + outward(points),
    );
    const off =
      what === 'sides' ? after : heading([0, 0], toward(toward([0, 0], before ?? 0, 1), after ?? 0, 1));
    return note(what === 'sides' ? between(a, b) : a, `${at + 1}`, { off });
  });
  return plane([...marksOf(posed, marked), ...numbers], { working: numbers.length });
}

export function sideBySide(shapes: readonly Posed[], marked: boolean): Plane {
  const marks = shapes.flatMap((posed, at) =>
    marksOf({ ...posed, points: moved(posed.points, [2.4 * at, 0]) }, marked),
  );
  return plane(marks, { working: shapes.length - 1 });
}
