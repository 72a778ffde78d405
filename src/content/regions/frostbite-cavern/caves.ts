import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import type { Ground } from '../../../rules/walking/tile-map';

/** The middle of a chamber or a tunnel: the corner where four tiles meet. */
export interface Place {
  column: number;
  row: number;
}

export interface SideChamber extends Place {
  /** −1 in the west and 1 in the east: the way to its back wall, where no trail runs. */
  outward: number;
}

export interface Caves {
  mouth: Place;
  hall: Place;
  gate: Place;
  sides: SideChamber[];
  /** The bends of the four tunnels that leave the mouth and the gate sideways. */
  bends: Place[];
}

export function plotAt({ column, row }: Place, right = 0, down = 0, width = 1, height = 1): Plot {
  return { column: column + right, row: row + down, width, height };
}

/** A tile and its eight neighbors. */
export const around = (cell: Place) => plotAt(cell, -1, -1, 3, 3);

/** The tiles of an oval that reaches `across` and `down` from its middle. */
export function oval(middle: Place, across: number, down: number): Plot[] {
  const cells: Plot[] = [];
  for (let y = -Math.ceil(down); y < down; y++) {
    for (let x = -Math.ceil(across); x < across; x++) {
      if (Math.hypot((x + 0.5) / across, (y + 0.5) / down) <= 1) cells.push(plotAt(middle, x, y));
    }
  }
  return cells;
}

/** The four blocks of two tiles by two that a tile is part of. */
export function blocksWith(cell: Place): Plot[] {
  return [
    plotAt(cell, -1, -1, 2, 2),
    plotAt(cell, 0, -1, 2, 2),
    plotAt(cell, -1, 0, 2, 2),
    plotAt(cell, 0, 0, 2, 2),
  ];
}

function hollow(sketch: MapSketch, middle: Place, across: number, down: number): void {
  for (const cell of oval(middle, across, down)) {
    if (sketch.solid[sketch.tile(cell.column, cell.row)]) sketch.paint(cell, 'plain');
  }
}

/** A tunnel four tiles wide, with a trail of snow down its middle. */
function tunnel(sketch: MapSketch, ...places: Place[]): void {
  places.reduce((from, to) => {
    const [across, down] = [to.column - from.column, to.row - from.row];
    const length = Math.max(Math.abs(across), Math.abs(down), 1);
    for (let along = 0; along <= length; along++) {
      const column = from.column + Math.round((across * along) / length);
      const row = from.row + Math.round((down * along) / length);
      hollow(sketch, { column, row }, 2, 2);
      sketch.paint(plotAt({ column, row }, -1, -1, 2, 2), 'path');
      // A slanted trail is a staircase, and a prop in one of its notches would pinch it.
      if (across !== 0 && down !== 0)
        sketch.keepClear(plotAt({ column, row }, across > 0 ? 0 : -2, -1, 2, 2));
    }
    return to;
  });
}

export function countGround(sketch: MapSketch, plot: Plot, ground: Ground): number {
  let count = 0;
  for (let row = plot.row; row < plot.row + plot.height; row++) {
    for (let column = plot.column; column < plot.column + plot.width; column++) {
      const inside = column >= 0 && column < sketch.width;
      if (inside && sketch.ground[sketch.tile(column, row)] === ground) count++;
    }
  }
  return count;
}

/** Rock one tile thick would look like a wire, so it melts. */
function meltSlivers(sketch: MapSketch): void {
  const isRock = (plot: Plot) => countGround(sketch, plot, 'wall') === plot.width * plot.height;
  const slivers = sketch.cells().filter((cell) => isRock(cell) && !blocksWith(cell).some(isRock));
  for (const cell of slivers) sketch.paint(cell, 'plain');
}

/** A ring of six chambers round a great hall, so that every tunnel leads on and none has to be walked back. */
export function digCaves(sketch: MapSketch): Caves {
  const { random, width, height } = sketch;
  sketch.paint({ column: 0, row: 0, width, height }, 'wall');

  const hall = { column: width / 2, row: height / 2 };
  const mouth = { column: hall.column + random.int(-2, 2), row: height - 6 };
  const gate = { column: hall.column + random.int(-2, 2), row: 7 };
  hollow(sketch, hall, 6, 5);
  hollow(sketch, mouth, 4.5, 3.4);
  hollow(sketch, gate, 5, 3);
  const [northOfHall, southOfHall] = [plotAt(hall, 0, -3), plotAt(hall, 0, 4)];
  tunnel(sketch, mouth, southOfHall);
  tunnel(sketch, gate, northOfHall);

  const sides: SideChamber[] = [];
  const bends: Place[] = [];
  for (const outward of [-1, 1]) {
    const chamberAt = (down: number) => ({ ...plotAt(hall, outward * random.int(12, 13), down), outward });
    const [upper, lower] = [chamberAt(-random.int(6, 7)), chamberAt(random.int(6, 8))];
    const [trailUp, trailDown] = [plotAt(upper, -outward, 1), plotAt(lower, -outward, 1)];
    const upperBend = { column: hall.column + outward * 7, row: gate.row + random.int(0, 1) };
    const lowerBend = { column: hall.column + outward * 8, row: mouth.row - random.int(0, 1) };
    const waist = plotAt(hall, outward * random.int(11, 12), random.int(0, 1));
    for (const chamber of [upper, lower]) hollow(sketch, chamber, 5.4, 4.2);
    tunnel(sketch, gate, upperBend, trailUp, waist, trailDown, lowerBend, mouth);

    const besideHall = plotAt(hall, outward * 4);
    tunnel(
      sketch,
      northOfHall,
      plotAt(northOfHall, outward * 2),
      plotAt(besideHall, 0, -1),
      plotAt(besideHall, 0, 2),
      plotAt(southOfHall, outward * 2),
      southOfHall,
    );
    tunnel(sketch, { column: besideHall.column, row: waist.row }, waist);
    sides.push(upper, lower);
    bends.push(upperBend, lowerBend);
  }
  meltSlivers(sketch);
  return { mouth, hall, gate, sides, bends };
}
