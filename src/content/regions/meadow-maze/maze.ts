import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import type { Grid } from '../../../rules/walking/tile-map';

/** The maze is planned in rooms: squares of lawn, with a hedge one tile thick between them. */
export const ROOMS = { across: 9, down: 7 };
const LAWN = 3;
const PITCH = LAWN + 1;

/** The tiles inside the outer hedge. */
export const GROUNDS: Plot = {
  column: 2,
  row: 6,
  width: ROOMS.across * PITCH - 1,
  height: ROOMS.down * PITCH - 1,
};

export const spot = (column: number, row: number, width = 1, height = 1): Plot => ({
  column,
  row,
  width,
  height,
});

export const grown = ({ column, row, width, height }: Plot, by: number): Plot =>
  spot(column - by, row - by, width + 2 * by, height + 2 * by);

/** The tiles of a block of rooms. */
export const lawnOf = (column: number, row: number, across = 1, down = 1): Plot =>
  spot(GROUNDS.column + column * PITCH, GROUNDS.row + row * PITCH, across * PITCH - 1, down * PITCH - 1);

export const LAWNS = Array.from({ length: ROOMS.across * ROOMS.down }, (_, room) =>
  lawnOf(room % ROOMS.across, Math.floor(room / ROOMS.across)),
);

/** A stretch of hedge, and the two rooms that it parts. */
interface Hedge {
  plot: Plot;
  rooms: readonly [number, number];
}

const HEDGES = LAWNS.flatMap(({ column, row }, room): Hedge[] => {
  const east: Hedge = { plot: spot(column + LAWN, row, 1, LAWN), rooms: [room, room + 1] };
  const south: Hedge = { plot: spot(column, row + LAWN, LAWN, 1), rooms: [room, room + ROOMS.across] };
  return [
    ...((room + 1) % ROOMS.across > 0 ? [east] : []),
    ...(room + ROOMS.across < LAWNS.length ? [south] : []),
  ];
});

/** Kruskal's maze round the clearings, with every dead end then opened into a loop, so that nobody has to turn back. */
export function growMaze(sketch: MapSketch, clearings: readonly Plot[]): void {
  sketch.paint(grown(GROUNDS, 1), 'wall');
  for (const lawn of [...LAWNS, ...clearings]) sketch.paint(lawn, 'plain');

  const hedges = sketch.random.shuffle(HEDGES);
  const isGap = ({ plot }: Hedge) => sketch.isFree(plot);
  let groups = LAWNS.map((_, room) => room);
  for (const { plot, rooms } of [...hedges.filter(isGap), ...hedges]) {
    const [one, other] = rooms.map((room) => groups[room]);
    if (one === undefined || one === other) continue;
    groups = groups.map((group) => (group === other ? one : group));
    sketch.paint(plot, 'plain');
  }

  for (const place of [...LAWNS, ...clearings]) {
    const inside = LAWNS.map((lawn) => contains(place, lawn));
    const around = hedges.filter(({ rooms }) => inside[rooms[0]] !== inside[rooms[1]]);
    const shut = around.find((hedge) => !isGap(hedge));
    if (shut && around.filter(isGap).length < 2) sketch.paint(shut.plot, 'plain');
  }
}

/** The map with only the middle of each lane open: where the path runs, and quick to search. */
export function laneMiddles({ width, height, solid }: Grid): Grid {
  const isMiddle = (tile: number) =>
    ((tile % width) - GROUNDS.column) % PITCH === 1 || (Math.floor(tile / width) - GROUNDS.row) % PITCH === 1;
  return { width, height, solid: solid.map((blocked, tile) => blocked || !isMiddle(tile)) };
}

function contains({ column, row, width, height }: Plot, other: Plot): boolean {
  return (
    other.column >= column && other.column < column + width && other.row >= row && other.row < row + height
  );
}
