import type { Point } from '../../point';
import { range } from '../../questions/whole-numbers';

/** In squares, from the field's top left. */
export interface Rect extends Point {
  w: number;
  h: number;
}

export interface Field {
  w: number;
  h: number;
  /** Nothing is sown here. In a corner it makes the field an L. */
  pond: Rect | null;
  /** How plainly the squares are drawn, from 0 to 1. */
  grid: number;
  /** For children who add rows and do not multiply yet. */
  adds: boolean;
  /** The seeds in each. */
  sacks: number[];
}

export const areaOf = ({ w, h }: { w: number; h: number }) => w * h;

export const holds = (rect: Rect, { x, y }: Point) =>
  x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** Row by row. */
export const squaresOf = ({ x, y, w, h }: Rect): Point[] =>
  range(0, w * h - 1).map((at) => ({ x: x + (at % w), y: y + Math.floor(at / w) }));

export const wholeOf = ({ w, h }: Field): Rect => ({ x: 0, y: 0, w, h });

export const isSoil = (field: Field, square: Point) =>
  holds(wholeOf(field), square) && !(field.pond && holds(field.pond, square));

const between = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  w: Math.abs(a.x - b.x) + 1,
  h: Math.abs(a.y - b.y) + 1,
});

/** The biggest rectangle from a free square toward another that stops at whatever is in the way. */
export function stretch(from: Point, to: Point, obstacles: readonly Rect[]): Rect {
  const isClear = (rect: Rect) => !obstacles.some((obstacle) => overlap(rect, obstacle));
  const wanted = between(from, to);
  if (isClear(wanted)) return wanted;
  return squaresOf(wanted)
    .map((corner) => between(from, corner))
    .filter(isClear)
    .reduce((best, rect) => (areaOf(rect) > areaOf(best) ? rect : best));
}

/** A rectangle's corner square that is nearest to a square, and the one across from it. */
export function cornersBy({ x, y, w, h }: Rect, square: Point): [near: Point, far: Point] {
  const [right, low] = [2 * (square.x - x) >= w - 1, 2 * (square.y - y) >= h - 1];
  const corner = (atRight: boolean, atFoot: boolean) => ({
    x: atRight ? x + w - 1 : x,
    y: atFoot ? y + h - 1 : y,
  });
  return [corner(right, low), corner(!right, !low)];
}
