import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE } from '../../../rules/walking/tile-map';
import { plot, withMargin } from '../../regions/plots';

/** Three quays side by side, from the west. */
export type Row = readonly [Plot, Plot, Plot];

export const CANAL = 2;
export const QUAY_HEIGHT = 9;
const SEA = 3;

/** Raises a row of quays out of the sea, with a canal between each two. */
export function raiseQuays(sketch: MapSketch, row: number): Row {
  const { random, width } = sketch;
  const [west, east] = [random.int(8, 10), random.int(8, 10)];
  const middle = SEA + west + CANAL;
  const quays = [
    plot(SEA, row, west, QUAY_HEIGHT),
    plot(middle, row, width - SEA - east - CANAL - middle, QUAY_HEIGHT),
    plot(width - SEA - east, row, east, QUAY_HEIGHT),
  ] as const;
  for (const quay of quays) sketch.paint(quay, 'plain');
  return quays;
}

/** A bridge, a pier or a boardwalk. Nothing will stand in the way onto it. */
export function layPlanks(sketch: MapSketch, deck: Plot): void {
  sketch.paint(deck, 'path');
  sketch.keepClear(withMargin(deck, 1));
  for (const { column, row } of sketch.cellsOf(deck)) {
    const sprite = 'clockwork-harbor/planks';
    sketch.props.push({ sprite, flat: true, x: (column + 0.5) * TILE, y: (row + 1) * TILE });
  }
}

/** Bridges join all neighbors, so that the town is two loops and has no dead end. */
export function buildBridges(sketch: MapSketch, north: Row, south: Row): void {
  const { random } = sketch;
  for (const { column, row, width } of [north[0], north[1], south[0], south[1]])
    layPlanks(sketch, plot(column + width, row + random.int(3, 5), CANAL, 2));

  const row = south[0].row - CANAL;
  const columns = [
    SEA + random.pick([0, 3, 6]),
    sketch.width / 2 - 1,
    sketch.width - SEA - random.pick([2, 5, 8]),
  ];
  for (const column of columns) {
    layPlanks(sketch, plot(column, row, 2, CANAL));
    sketch.keepClear(plot(column, row + CANAL, 2, 3));
  }
}
