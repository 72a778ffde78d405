import type { Point } from '../../point';
import { isSoil, type Field } from './field';
import { bedAt, type Plan } from './plan';

const clamp = (place: number, side: number) => Math.max(0, Math.min(side - 1, Math.floor(place)));

/** The square under a point that is measured in squares. A point past the fence means the edge. */
export const squareUnder = ({ w, h }: Field, { x, y }: Point): Point => ({ x: clamp(x, w), y: clamp(y, h) });

/** In squares. It is under a half, so that the middle of a square always means that square. */
const LONGEST_REACH = 0.45;

/** The square that a finger meant. Beds begin and end in the nooks of the open soil, so a nook within reach wins. */
export function aim(field: Field, plan: Plan, point: Point, reach: number): Point {
  const under = squareUnder(field, point);
  // The chosen bed shows pegs at its corners, and a finger on one means to pull it.
  if (bedAt(plan, under) === plan.chosen) return under;
  const isOpen = (x: number, y: number) => isSoil(field, { x, y }) && bedAt(plan, { x, y }) < 0;
  const appeal = ({ x, y }: Point) =>
    isOpen(x, y)
      ? 1 + Number(!isOpen(x - 1, y) || !isOpen(x + 1, y)) + Number(!isOpen(x, y - 1) || !isOpen(x, y + 1))
      : 0;
  const steps = [0, -1, 1].map((way) => way * Math.min(reach, LONGEST_REACH));
  return steps
    .flatMap((dx) => steps.map((dy) => squareUnder(field, { x: point.x + dx, y: point.y + dy })))
    .reduce((best, square) => (appeal(square) > appeal(best) ? square : best));
}
