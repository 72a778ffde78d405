// Where the stream winds, and where each of its numbers lies, in pixels.
import { isDry, type Stream } from '../../../rules/shrines/hop/stream';

export interface Point {
  x: number;
  y: number;
}

export interface Course {
  /** The width of a pad. */
  unit: number;
  /** The middle of the water, from off the screen to off the screen. */
  path: string;
  spots: Map<number, Point>;
  rows: number;
  /** The middle of a row's water, at a share of the way from left to right. */
  pointAt(row: number, share: number): Point;
}

/** Up to here the stream shows every number, and cards have dots to count. */
export const COUNTABLE = 20;

const OFF_SCREEN = 400;

const numbersOf = (room: Stream) =>
  Array.from({ length: room.last + 1 }, (_, at) => at).filter(
    (at) => room.last <= COUNTABLE || at % 10 === 0 || isDry(room, at),
  );

/** Each number's share of the way along a row. Pads get elbow room, so the scale is not even. */
function spread(room: Stream, numbers: number[], wet: number | undefined): number[] {
  const widthOf = (at: number) =>
    at === room.door || at === room.start || at === wet ? 1.45 : isDry(room, at) ? 1.2 : 0.85;
  let along = 0;
  const places = numbers.map((at, index) => {
    const before = numbers[index - 1] ?? at;
    along += (widthOf(at) + widthOf(before)) / 2 + Math.min(10, at - before) * 0.03;
    return along;
  });
  const [first = 0] = places;
  return places.map((place) => (place - first) / (along - first));
}

/** `wet` is where Mimi falls in. It gets a spot of its own, also beyond an end of the stream. */
export function courseOf(room: Stream, width: number, height: number, wet?: number): Course {
  const rows = room.last <= 10 ? 1 : width > 1.7 * height ? 2 : 3;
  const numbers = numbersOf(room);
  const across = Math.ceil(numbers.length / rows);
  const unit = Math.min(
    width / (rows === 1 ? 10.4 : Math.max(across, 7) + 1.7),
    height / (rows * 2 + 0.7),
    112,
  );
  const margin = unit * (rows === 1 ? 0.85 : 1.2);
  const gap = Math.min(unit * 2.7, (height - unit * 2.55) / Math.max(1, rows - 1));
  const spare = height - unit * 2.55 - gap * (rows - 1);
  const sway = rows === 1 ? Math.min(spare * 0.16, unit * 0.9) : unit * 0.1;
  const top = unit * 1.75 + spare * 0.62;

  const pointAt = (row: number, share: number) => ({
    x: margin + share * (width - 2 * margin),
    y: top + row * gap - sway * Math.cos(share * Math.PI * (rows === 1 ? 1.3 : 3)),
  });
  const flowing = (row: number, share: number) => pointAt(row, row % 2 ? 1 - share : share);

  const spots = new Map<number, Point>();
  const rowOf = (at: number) =>
    Math.floor((Math.max(0, numbers.filter((each) => each <= at).length - 1) * rows) / numbers.length);
  const all = [...new Set([...numbers, wet ?? 0])].sort((a, b) => a - b);
  let path = `M${-OFF_SCREEN} ${top - sway}`;
  for (let row = 0; row < rows; row++) {
    const here = all.filter((at) => rowOf(at) === row);
    const shares = spread(room, here, wet);
    here.forEach((at, index) => spots.set(at, flowing(row, shares[index] ?? 0)));

    for (let step = 0; step <= 30; step++)
      path += `L${flowing(row, step / 30).x} ${flowing(row, step / 30).y}`;
    const [end, next, out] = [flowing(row, 1), flowing(row + 1, 0), row % 2 ? -1 : 1];
    const bend = end.x + out * unit * 1.15;
    path +=
      row < rows - 1 ? `C${bend} ${end.y} ${bend} ${next.y} ${next.x} ${next.y}` : `h${out * OFF_SCREEN}`;
  }
  return { unit, path, spots, rows, pointAt };
}

export const spotOf = ({ spots }: Course, at: number): Point => spots.get(at) ?? { x: 0, y: 0 };

export const placed = ({ x, y }: Point) => ({ translate: `${x}px ${y}px` });

/** How far a jump rises above the straight line. */
export function liftOf(course: Course, from: number, to: number): number {
  const [a, b] = [spotOf(course, from), spotOf(course, to)];
  return Math.min(
    course.unit * (course.rows === 1 ? 1.5 : 0.8),
    course.unit * 0.5 + Math.abs(a.x - b.x) * 0.2,
  );
}
