import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE, type Ground } from '../../../rules/walking/tile-map';
import { plot, withMargin } from '../../regions/plots';

/** How far south a zigzag is at each column. It is level for two columns at every turn, where a bridge fits. */
const ZIGZAG = [0, 0, 1, 2, 3, 3, 2, 1];
const BRIDGE_LENGTH = 4;

/** Paints the land within `radius` steps of a corner between tiles: a square that stands on its tip. */
export function layDiamond(sketch: MapSketch, x: number, y: number, radius: number): void {
  for (const cell of sketch.cellsOf(withMargin(plot(x, y), radius))) {
    const steps = Math.abs(cell.column + 0.5 - x) + Math.abs(cell.row + 0.5 - y);
    if (steps <= radius && !sketch.solid[sketch.tile(cell.column, cell.row)]) sketch.paint(cell, 'path');
  }
}

/** Folds a river or a ridge across the isle, and gives its two bridges. */
export function foldAcross(
  sketch: MapSketch,
  ground: Ground,
  top: number,
  depth: number,
  shift: number,
): Plot[] {
  const rowAt = (column: number) => top + (ZIGZAG[(column + shift) % ZIGZAG.length] ?? 0);
  const turns: Plot[] = [];
  for (let column = 0; column < sketch.width; column++) {
    const strip = plot(column, rowAt(column), 1, depth);
    for (const cell of sketch.cellsOf(strip).filter((cell) => sketch.isFree(cell)))
      sketch.paint(cell, ground);
    if (rowAt(column + 1) === strip.row) turns.push({ ...strip, width: 2 });
  }

  return [-1, 1].map((side) => {
    const offset = ({ column }: Plot) => side * (column + 1 - sketch.width / 2);
    const bridge = sketch.random.pick(turns.filter((turn) => offset(turn) >= 5 && offset(turn) <= 11));
    sketch.paint(bridge, 'path');
    const [x, y] = [bridge.column + 1, bridge.row + (depth + BRIDGE_LENGTH) / 2];
    sketch.props.push({ sprite: 'origami-isle/folded-bridge', flat: true, x: x * TILE, y: y * TILE });
    return bridge;
  });
}

/** Paths from each bridge to `row`, and along it to the middle of the isle. */
export function joinBridges(sketch: MapSketch, bridges: readonly Plot[], row: number): void {
  const middle = sketch.width / 2;
  for (const bridge of bridges) {
    const down = plot(bridge.column, Math.min(row, bridge.row), 2, Math.abs(row - bridge.row) + 2);
    const along = plot(Math.min(middle, bridge.column), row, Math.abs(middle - bridge.column), 2);
    for (const path of [down, along]) sketch.paint(path, 'path');
  }
}

/** See-through facets over land and sea alike, so that all of it looks like one folded sheet. */
export function crease(sketch: MapSketch): void {
  for (const { column, row } of sketch.cells()) {
    if (column % 4 !== 0 || row % 4 !== 0) continue;
    const sprite = sketch.random.pick(['origami-isle/crease', 'origami-isle/pleats']);
    sketch.props.push({ sprite, flat: true, x: (column + 2) * TILE, y: (row + 4) * TILE });
  }
}
