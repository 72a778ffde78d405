import type { MapSketch, Plot } from '../../rules/walking/map-sketch';
import type { Ground } from '../../rules/walking/tile-map';
import { withMargin } from '../regions/plots';

export const isAll = (sketch: MapSketch, area: Plot, ground: Ground) =>
  sketch.tilesOf(area).every((tile) => sketch.ground[tile] === ground);

/** Cells that `fit`, picked at random, with `gap` tiles or more between any two. */
export function spaced(sketch: MapSketch, gap: number, fits: (cell: Plot) => boolean): Plot[] {
  const taken = new Set<number>();
  return sketch.random.shuffle(sketch.cells()).filter((cell) => {
    if (taken.has(sketch.tile(cell.column, cell.row)) || !fits(cell)) return false;
    for (const tile of sketch.tilesOf(withMargin(cell, gap))) taken.add(tile);
    return true;
  });
}
