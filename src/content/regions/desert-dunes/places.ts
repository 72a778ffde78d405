import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { plot, withMargin } from '../plots';

/** A prop, and where it stands from its place's top left corner. */
type Piece = readonly [name: string, column: number, row: number, width?: number];

export interface Place {
  standing: readonly Piece[];
  flat: readonly Piece[];
}

const YARD = { width: 5, height: 4 };

export const CARAVAN_STOP: Place = {
  standing: [
    ['date-palm', 0, 0],
    ['jars', 1, 0],
    ['fern', 9, 0],
  ],
  flat: [['rug', 1, 1, 2]],
};

export const CAMP: Place = {
  standing: [
    ['red-tent', 0, 0, 2],
    ['jars', 2, 0],
    ['teal-tent', 3, 0, 2],
    ['campfire', 2, 3],
  ],
  flat: [
    ['rug', 0, 1, 2],
    ['rug', 3, 1, 2],
  ],
};

export const OUTPOST: Place = {
  standing: [
    ['date-palm', 1, 0],
    ['teal-tent', 2, 0, 2],
    ['jars', 4, 0],
  ],
  flat: [['rug', 2, 1, 2]],
};

export const TEMPLE: Place = {
  standing: [
    ['pillar', 0, 0],
    ['ruined-wall', 1, 0, 2],
    ['pillar', 3, 0],
    ['broken-pillar', 4, 0],
  ],
  flat: [
    ['flagstones', 1, 1],
    ['mosaic', 2, 2],
    ['cracked-flagstones', 4, 2],
  ],
};

export const DIG: Place = {
  standing: [
    ['broken-pillar', 1, 0],
    ['stone-head', 2, 0, 2],
    ['obelisk', 4, 0],
  ],
  flat: [
    ['fossil', 2, 2],
    ['cracked-flagstones', 4, 2],
  ],
};

export function build(sketch: MapSketch, { standing, flat }: Place, corner: Plot): void {
  const plotOf = ([, column, row, width]: Piece) => plot(corner.column + column, corner.row + row, width);
  // The ledge gives way, so that there is a lane all round.
  for (const piece of standing) sketch.paint(withMargin(plotOf(piece), 2), 'plain');
  for (const piece of standing) sketch.stand(`desert-dunes/${piece[0]}`, plotOf(piece), 3);
  for (const piece of flat) sketch.strew(`desert-dunes/${piece[0]}`, plotOf(piece));
  sketch.keepClear({ ...corner, ...YARD });
}

/** Braziers and obelisks on both sides of the pyramid. */
export function flankPyramid(sketch: MapSketch, doorstep: Plot): void {
  const { column, row } = doorstep;
  for (const offset of [-2, 3]) sketch.stand('desert-dunes/brazier', plot(column + offset, row - 1));
  for (const offset of [-3, 4]) sketch.stand('desert-dunes/obelisk', plot(column + offset, row - 1));
  sketch.keepClear(withMargin(plot(column, row, 2), 2));
}
