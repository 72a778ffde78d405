import type { Point } from '../point';

export const POINTS_A_TILE = 40;
const BEND = 0.55;

type Road = readonly Point[];

// `Math.hypot` may round differently from one browser to the next.
export const distance = (a: Point, b: Point) =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function bend(before: Point, corner: Point, after: Point): Point[] {
  const toward = (other: Point) => between(corner, other, Math.min(0.5, BEND / distance(corner, other)));
  const [from, to] = [toward(before), toward(after)];
  return Array.from({ length: 9 }, (_, index) =>
    between(between(from, corner, index / 8), between(corner, to, index / 8), index / 8),
  );
}

/** Evenly spaced points along straight lines with rounded corners. */
export function layRoad(corners: readonly Point[]): Point[] {
  const line = corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    return before && after ? bend(before, corner, after) : [corner];
  });
  const road: Point[] = [];
  let along = 0;
  for (const [index, to] of line.entries()) {
    const from = line[index - 1] ?? to;
    const length = distance(from, to);
    for (; along < length; along += 1 / POINTS_A_TILE) road.push(between(from, to, along / length));
    along -= length;
  }
  return road;
}

export const lengthOf = (road: Road) => road.length / POINTS_A_TILE;

/** The point that is `left` tiles from the gate. */
export function pointOn(road: Road, left: number): Point {
  const index = Math.max(0, Math.min(road.length - 1, road.length - Math.round(left * POINTS_A_TILE)));
  return road[index] as Point;
}

/** How many tiles of road lie within `range` of a spot, on average over the roads. */
export function roadInRange(roads: readonly Road[], spot: Point, range: number): number {
  return lengthOf(roads.flat().filter((point) => distance(point, spot) <= range)) / roads.length;
}
