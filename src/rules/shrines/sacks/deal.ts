import { range } from '../../questions/whole-numbers';
import type { Random } from '../../random';
import type { Deal } from '../puzzle';
import { areaOf, type Field, type Rect } from './field';
import { STAGES, type Stage } from './levels';
import { sackPiece, squarePiece } from './plan';

const BIGGEST_SACK = 100;
const SMALLEST_SACK = 2;

const box = (left: number, top: number, right: number, foot: number): Rect => ({
  x: left,
  y: top,
  w: right - left,
  h: foot - top,
});

/** A pond, and the strips that go round it. Each corner of the field falls to one of its two strips. */
function aroundPond(w: number, h: number, { pond, narrowest }: Stage, random: Random): [Rect, Rect[]] {
  const shores = (side: number): [number, number] => {
    if (pond === 'corner') {
      const reach = random.int(2, Math.floor(side / 2));
      return random.chance(0.5) ? [0, reach] : [side - reach, side];
    }
    const length = random.int(2, Math.min(4, side - 2 * narrowest));
    const start = random.int(narrowest, side - narrowest - length);
    return [start, start + length];
  };
  const [[left, right], [top, foot]] = [shores(w), shores(h)];
  const [a, b, c, d] = range(1, 4).map(() => random.chance(0.5));
  const strips = [
    box(a ? 0 : left, 0, b ? w : right, top),
    box(c ? 0 : left, foot, d ? w : right, h),
    box(0, a ? top : 0, left, c ? foot : h),
    box(right, b ? top : 0, w, d ? foot : h),
  ];
  return [box(left, top, right, foot), strips.filter(areaOf)];
}

/**
 * Cuts one bed after another from the side of what is left, turning each time. So some sack is always a multiple of a
 * side that the child can see, and five beds can be reasoned out one by one. A cut with no room gives a bed too narrow.
 */
function peel(rest: Rect, beds: number, narrowest: number, upright: boolean, random: Random): Rect[] {
  if (beds === 1) return [rest];
  const [start, side] = upright ? (['x', 'w'] as const) : (['y', 'h'] as const);
  const cut = random.int(narrowest, rest[side] - narrowest);
  const bed = { ...rest, [side]: cut };
  const left = { ...rest, [start]: rest[start] + cut, [side]: rest[side] - cut };
  return [bed, ...peel(left, beds - 1, narrowest, upright !== random.chance(0.85), random)];
}

function layOut(stage: Stage, w: number, h: number, count: number, random: Random): [Rect | null, Rect[]] {
  for (;;) {
    const [pond, parts] = stage.pond ? aroundPond(w, h, stage, random) : [null, [box(0, 0, w, h)]];
    const [first, ...others] = random.shuffle(parts) as [Rect, ...Rect[]];
    const beds = [
      ...others,
      ...peel(first, count - others.length, stage.narrowest, random.chance(0.5), random),
    ];
    const fits = (bed: Rect) =>
      Math.min(bed.w, bed.h) >= stage.narrowest &&
      areaOf(bed) >= SMALLEST_SACK &&
      areaOf(bed) <= BIGGEST_SACK;
    if (beds.every(fits)) return [pond, beds];
  }
}

/** Each is 1 to 3 away from a sack that is needed. */
function withSpares(needed: readonly number[], spares: number, random: Random): number[] {
  const sacks = [...needed];
  const models = random.shuffle(needed);
  for (let turn = 0; sacks.length < needed.length + spares; turn++) {
    const spare = (models[turn % models.length] ?? 0) + random.pick([-3, -2, -2, -1, 1, 2, 2, 3]);
    if (spare >= SMALLEST_SACK && spare <= BIGGEST_SACK && !sacks.includes(spare)) sacks.push(spare);
  }
  return sacks.sort((a, b) => a - b);
}

export function dealField(level: number, random: Random, isLesson: boolean): Deal<Field> {
  const stage = STAGES[Math.floor((level - 1) / 5)];
  const step = (level - 1) % 5;
  const size = isLesson ? stage?.lesson : stage?.levels[step];
  if (!stage || !size) throw new RangeError(`Seed Sacks has no level ${level}.`);
  const [w, h, count, spares] = size;
  // A bed one square wide would not show that two corners make a rectangle.
  const narrowest = Math.max(stage.narrowest, isLesson ? 2 : 1);
  const [pond, beds] = layOut({ ...stage, narrowest }, w, h, count, random);
  const sacks = withSpares(beds.map(areaOf), spares, random);
  const unused = [...sacks];
  const solution = beds.flatMap((bed) => {
    const sack = unused.indexOf(areaOf(bed));
    unused[sack] = 0;
    return [squarePiece(bed), squarePiece({ x: bed.x + bed.w - 1, y: bed.y + bed.h - 1 }), sackPiece(sack)];
  });
  return { room: { w, h, pond, grid: stage.grid?.[step] ?? 0, adds: !!stage.adds, sacks }, solution };
}
