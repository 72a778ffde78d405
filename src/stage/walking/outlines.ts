import { TILE, type Ground, type Point, type Terrain, type Land } from '../../rules/walking/tile-map';

const MARGIN = 2;
/** An outline this far outside a chunk, with its curve and its stroke, cannot show in it. */
const OUT_OF_SIGHT = 3 * TILE;

/** The closed outlines, in tiles, round every patch of one ground. Holes wind the other way. */
function trace(map: Land, ground: Ground): Point[][] {
  const { width, height } = map;
  // What touches the map's edge runs on past it, so that no rounded corner shows there.
  const clamp = (value: number, size: number) => (value < 0 ? 0 : value < size ? value : size - 1);
  const inside = (x: number, y: number) =>
    x >= -MARGIN &&
    y >= -MARGIN &&
    x < width + MARGIN &&
    y < height + MARGIN &&
    map.ground[clamp(y, height) * width + clamp(x, width)] === ground;

  const edges = new Map<number, Point[]>();
  const keyOf = (x: number, y: number) => y * (width + 2 * MARGIN + 1) + x;
  const add = (x: number, y: number, to: Point) =>
    edges.get(keyOf(x, y))?.push(to) ?? edges.set(keyOf(x, y), [to]);
  for (let y = -MARGIN; y < height + MARGIN; y++) {
    for (let x = -MARGIN; x < width + MARGIN; x++) {
      if (!inside(x, y)) continue;
      if (!inside(x, y - 1)) add(x, y, { x: x + 1, y });
      if (!inside(x + 1, y)) add(x + 1, y, { x: x + 1, y: y + 1 });
      if (!inside(x, y + 1)) add(x + 1, y + 1, { x, y: y + 1 });
      if (!inside(x - 1, y)) add(x, y + 1, { x, y });
    }
  }

  const loops: Point[][] = [];
  for (const ends of edges.values()) {
    const loop: Point[] = [];
    for (let point = ends.pop(); point; point = edges.get(keyOf(point.x, point.y))?.pop()) loop.push(point);
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const after = (loop: readonly Point[], index: number, point: Point) =>
  loop[(index + 1) % loop.length] ?? point;

/** Stairs made slopes, and edges a little wavy. */
function softened(corners: readonly Point[]): Point[] {
  return corners.map((corner, index) => {
    const { x, y } = midway(corner, after(corners, index, corner));
    return { x: x + 0.06 * Math.sin(y * 1.3 + x * 0.4), y: y + 0.06 * Math.sin(x * 1.1 + y * 0.5) };
  });
}

/** A loop without the points that make no difference to a square: those between two others on the same far side. */
function nearPart(loop: readonly Point[], left: number, top: number, side: number): Point[] {
  const zone = (at: number) => (at < -OUT_OF_SIGHT ? 1 : at > side + OUT_OF_SIGHT ? 2 : 0);
  const zones = loop.map(({ x, y }) => zone(x - left) + 3 * zone(y - top));
  return loop.filter((_, index) => {
    const here = zones[index];
    return here === 0 || here !== zones.at(index - 1) || here !== zones[(index + 1) % zones.length];
  });
}

/** A closed outline, with the corners of the box that holds it. */
interface Loop {
  points: Point[];
  from: Point;
  to: Point;
}

function boxed(points: Point[]): Loop {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    points,
    from: { x: Math.min(...xs), y: Math.min(...ys) },
    to: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

/** The shape of one kind of ground. Unless it is `square`, its corners are rounded so that no grid shows. */
export class Outline {
  private readonly loops: Loop[];
  private readonly square: boolean;

  constructor(map: Land, ground: Ground, { square = false, snug }: Terrain) {
    this.square = square;
    this.loops = (map.ground.includes(ground) ? trace(map, ground) : []).map((corners) =>
      boxed((square || snug ? corners : softened(corners)).map(({ x, y }) => ({ x: x * TILE, y: y * TILE }))),
    );
  }

  /** Exact within a square of the map, and rough outside it: a canvas takes long to stroke a whole map's curves. */
  within(left: number, top: number, side: number): Path2D | null {
    const reaches = ({ from, to }: Loop) =>
      to.x > left - OUT_OF_SIGHT &&
      from.x < left + side + OUT_OF_SIGHT &&
      to.y > top - OUT_OF_SIGHT &&
      from.y < top + side + OUT_OF_SIGHT;
    const near = this.loops.filter(reaches);
    if (near.length === 0) return null;

    const path = new Path2D();
    for (const { points: whole } of near) {
      const loop = nearPart(whole, left, top, side);
      const [first, last] = [loop[0], loop.at(-1)];
      if (!first || !last) continue;
      const start = midway(last, first);
      path.moveTo(start.x, start.y);
      loop.forEach((point, index) => {
        const end = midway(point, after(loop, index, point));
        if (this.square) path.lineTo(point.x, point.y);
        else path.quadraticCurveTo(point.x, point.y, end.x, end.y);
      });
      path.closePath();
    }
    return path;
  }
}
