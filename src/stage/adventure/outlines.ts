import { TILE, type Ground, type Point, type RegionMap } from '../../rules/adventure/world/region-map';

const MARGIN = 2;

/** The closed outlines, in tiles, round every patch where `inside` holds. Holes wind the other way. */
function trace(width: number, height: number, inside: (column: number, row: number) => boolean): Point[][] {
  const edges = new Map<string, Point[]>();
  const add = (from: Point, to: Point) =>
    edges.set(`${from.x},${from.y}`, [...(edges.get(`${from.x},${from.y}`) ?? []), to]);
  for (let y = -MARGIN; y < height + MARGIN; y++) {
    for (let x = -MARGIN; x < width + MARGIN; x++) {
      if (!inside(x, y)) continue;
      if (!inside(x, y - 1)) add({ x, y }, { x: x + 1, y });
      if (!inside(x + 1, y)) add({ x: x + 1, y }, { x: x + 1, y: y + 1 });
      if (!inside(x, y + 1)) add({ x: x + 1, y: y + 1 }, { x, y: y + 1 });
      if (!inside(x - 1, y)) add({ x, y: y + 1 }, { x, y });
    }
  }

  const loops: Point[][] = [];
  for (const ends of edges.values()) {
    const loop: Point[] = [];
    for (let point = ends.pop(); point; point = edges.get(`${point.x},${point.y}`)?.pop()) loop.push(point);
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

const midway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Each point and the next, round the loop. */
const pairs = (loop: readonly Point[]) =>
  loop.map((point, index) => [point, loop[(index + 1) % loop.length] ?? point] as const);

/** The shape of one kind of ground, unless `square` with the grid rubbed out: corners rounded, stairs made slopes, edges a little wavy. */
export function outline(map: RegionMap, ground: Ground, square = false): Path2D {
  const { width, height } = map;
  // What touches the map's edge runs on past it, so that no rounded corner shows there.
  const clamp = (value: number, size: number) => Math.min(size - 1, Math.max(0, value));
  const inside = (x: number, y: number) =>
    x >= -MARGIN &&
    y >= -MARGIN &&
    x < width + MARGIN &&
    y < height + MARGIN &&
    map.ground[clamp(y, height) * width + clamp(x, width)] === ground;
  const path = new Path2D();

  for (const corners of trace(width, height, inside)) {
    if (square) {
      path.addPath(new Path2D(`M${corners.map(({ x, y }) => `${x * TILE} ${y * TILE}`).join('L')}z`));
      continue;
    }
    const loop = pairs(corners)
      .map(([a, b]) => midway(a, b))
      .map(({ x, y }) => ({
        x: (x + 0.06 * Math.sin(y * 1.3 + x * 0.4)) * TILE,
        y: (y + 0.06 * Math.sin(x * 1.1 + y * 0.5)) * TILE,
      }));
    const curves = pairs(loop).map(([control, next]) => ({ control, end: midway(control, next) }));
    const start = curves.at(-1)?.end ?? { x: 0, y: 0 };
    path.moveTo(start.x, start.y);
    for (const { control, end } of curves) path.quadraticCurveTo(control.x, control.y, end.x, end.y);
    path.closePath();
  }
  return path;
}
