import type { Random } from '../../src/rules/random';
import type { Field, Rect } from '../../src/rules/shrines/sacks/field';
import type { Plan } from '../../src/rules/shrines/sacks/plan';
import type { Examiner } from './examiner';

type Sown = Rect & { sack: number };

const size = ({ w, h }: Rect) => w * h;

const presses = (beds: Sown[]) =>
  beds.flatMap(({ x, y, w, h, sack }) => [
    `square-${x}-${y}`,
    `square-${x + w - 1}-${y + h - 1}`,
    `sack-${sack}`,
  ]);

/** The field as a row of bits for each of its rows, with more squares taken. `null` if they were not free. */
function take(field: Field, rows: number[] | null, { x, y, w, h }: Rect): number[] | null {
  if (!rows || x < 0 || y < 0 || x + w > field.w || y + h > field.h) return null;
  const bits = (2 ** w - 1) << x;
  if (rows.slice(y, y + h).some((row) => row & bits)) return null;
  return rows.map((row, at) => (at >= y && at < y + h ? row | bits : row));
}

function untouched(field: Field): number[] | null {
  const rows = Array<number>(field.h).fill(0);
  return field.pond ? take(field, rows, field.pond) : rows;
}

const firstOpenRow = (field: Field, rows: number[]) => rows.findIndex((row) => row !== 2 ** field.w - 1);

/** The first free square must be some bed's top left, so it tries every sack in every shape there. */
function search(field: Field, rows: number[] | null, beds: Sown[]): Sown[] | null {
  if (!rows) return null;
  const y = firstOpenRow(field, rows);
  if (y < 0) return beds;
  let x = 0;
  while ((rows[y] ?? 0) & (1 << x)) x++;
  for (const [sack, seeds] of field.sacks.entries()) {
    if (beds.some((bed) => bed.sack === sack)) continue;
    for (let w = 1; w <= field.w - x; w++) {
      const bed = { x, y, w, h: seeds / w, sack };
      const found = seeds % w === 0 && search(field, take(field, rows, bed), [...beds, bed]);
      if (found) return found;
    }
  }
  return null;
}

const solved = new WeakMap<Field, Sown[] | null>();

function solution(field: Field): Sown[] | null {
  if (!solved.has(field)) solved.set(field, search(field, untouched(field), []));
  return solved.get(field) ?? null;
}

/** The fewest rectangles that go round the pond, with each corner joined to one of its neighbors. */
function plainParts({ w, h, pond }: Field, random: Random): Rect[] {
  if (!pond) return [{ x: 0, y: 0, w, h }];
  const columns = [0, pond.x, pond.x + pond.w, w];
  const rows = [0, pond.y, pond.y + pond.h, h];
  const [nw, ne, sw, se] = [0, 0, 0, 0].map(() => random.int(0, 1)) as [number, number, number, number];
  const part = (left: number, right: number, top: number, foot: number) => {
    const [x = 0, y = 0, endX = 0, endY = 0] = [columns[left], rows[top], columns[right], rows[foot]];
    return { x, y, w: endX - x, h: endY - y };
  };
  return [
    part(nw, 3 - ne, 0, 1),
    part(sw, 3 - se, 2, 3),
    part(0, 1, 1 - nw, 2 + sw),
    part(2, 3, 1 - ne, 2 + se),
  ].filter(size);
}

/** Chooses one of a rectangle's cuts, which are listed from left to right and then from top to bottom. */
type Knife = (cuts: [Rect, Rect][], random: Random) => [Rect, Rect];

const gap = ([a, b]: [Rect, Rect]) => Math.abs(size(a) - size(b));
const anywhere: Knife = (cuts, random) => random.pick(cuts);
const inHalf: Knife = (cuts, random) => random.pick([...cuts].sort((a, b) => gap(a) - gap(b)).slice(0, 3));
const upright: Knife = (cuts, random) => {
  const stripes = cuts.filter(([a, b]) => a.y === b.y);
  return random.pick(stripes.length ? stripes : cuts);
};

/** Covers the field with the right number of beds, which is more than a child is told. */
function cutUp(field: Field, knife: Knife, random: Random): Rect[] {
  const parts = plainParts(field, random);
  const count = solution(field)?.length ?? 0;
  while (parts.length < count) {
    const big = parts.sort((a, b) => size(a) - size(b)).pop() as Rect;
    const cuts: [Rect, Rect][] = [];
    for (let w = 1; w < big.w; w++)
      cuts.push([
        { ...big, w },
        { ...big, x: big.x + w, w: big.w - w },
      ]);
    for (let h = 1; h < big.h; h++)
      cuts.push([
        { ...big, h },
        { ...big, y: big.y + h, h: big.h - h },
      ]);
    parts.push(...knife(cuts, random));
  }
  return parts.sort((a, b) => size(b) - size(a));
}

/** How unwilling a child is to give so many seeds to a bed. */
type Taste = (seeds: number, bed: Rect, random: Random) => number;

const child = (knife: Knife, taste: Taste) => (field: Field, random: Random) => {
  const left = random.shuffle([...field.sacks.entries()]);
  const beds = cutUp(field, knife, random).map((bed) => {
    const dislikes = left.map(([, seeds]) => taste(seeds, bed, random));
    const [sack = 0] = left.splice(dislikes.indexOf(Math.min(...dislikes)), 1)[0] ?? [];
    return { ...bed, sack };
  });
  return presses(beds);
};

const nearest: Taste = (seeds, bed) => Math.abs(seeds - size(bed));
/** Judges a bed to within a quarter of its area. */
const byEye: Taste = (seeds, bed, random) => Math.abs(seeds - size(bed) * (0.75 + random.next() / 2));

export const EXAMINER: Examiner<Field, Plan> = {
  solve(field) {
    const beds = solution(field);
    return beds && presses(beds);
  },
  works(field, { beds }) {
    const rows = beds.reduce((taken, bed) => take(field, taken, bed), untouched(field));
    return (
      rows !== null &&
      firstOpenRow(field, rows) < 0 &&
      new Set(beds.map(({ sack }) => sack)).size === beds.length &&
      beds.every((bed) => bed.sack !== null && field.sacks[bed.sack] === size(bed))
    );
  },
  guess: child(anywhere, () => 0),
  shortcuts: {
    'nearest sack': child(anywhere, nearest),
    'halves by eye': child(inHalf, byEye),
    'stripes by eye': child(upright, byEye),
    'even sacks': child(anywhere, (seeds, bed, random) => 100 * (seeds % 2) + byEye(seeds, bed, random)),
    'biggest sacks': child(anywhere, (seeds) => -seeds),
    'add the sides': child(anywhere, (seeds, { w, h }) => Math.abs(seeds - w - h)),
  },
  sameness: ({ w, h, pond, sacks }) => [w, h, pond?.w, pond?.h, ...[...sacks].sort((a, b) => a - b)].join(),
};
