import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';

/** The columns of the three lanes that run north, and the rows of the three that run east. */
export interface Lanes {
  west: number;
  middle: number;
  east: number;
  north: number;
  center: number;
  south: number;
  square: Plot;
}

type Corner = readonly [column: number, row: number];

/** Paves from corner to corner, two tiles wide, moving along the longer way first so that bends are gentle. */
function pave(sketch: MapSketch, corners: readonly Corner[]): void {
  corners.reduce(([fromColumn, fromRow], [toColumn, toRow]) => {
    const length = Math.abs(toColumn - fromColumn) + Math.abs(toRow - fromRow);
    for (let along = 0; along <= length; along++) {
      const share = along / Math.max(1, length);
      const column = Math.round(fromColumn + (toColumn - fromColumn) * share);
      const row = Math.round(fromRow + (toRow - fromRow) * share);
      sketch.paint({ column, row, width: 2, height: 2 }, 'path');
    }
    return [toColumn, toRow];
  });
}

/** A ring of lanes, crossed by the high street from the entrance to the boss door, round a village square. */
export function layLanes(sketch: MapSketch, doorRow: number): Lanes {
  const { random, width, height } = sketch;
  const [west, middle, east] = [random.int(6, 7), width / 2 + random.int(-2, 0), width - random.int(8, 9)];
  const [north, center, south] = [doorRow + 3, random.int(18, 19), height - random.int(8, 9)];
  const [westBend, eastBend] = [random.int(0, 1), random.int(-1, 1)];

  pave(sketch, [
    [middle, doorRow + 1],
    [middle, height - 5],
  ]);
  pave(sketch, [
    [west + 2, north],
    [east - 2, north],
    [east, north + 2],
    [east, south + eastBend - 2],
    [east - 2, south + eastBend],
    [middle + 6, south + eastBend],
    [middle + 4, south],
    [middle - 4, south],
    [middle - 6, south + westBend],
    [west + 2, south + westBend],
    [west, south + westBend - 2],
    [west, north + 2],
    [west + 2, north],
  ]);
  pave(sketch, [
    [west, center],
    [east, center],
  ]);

  const square = { column: middle - 2, row: center - 2, width: 6, height: 6 };
  sketch.paint(square, 'path');
  return { west, middle, east, north, center, south, square };
}
