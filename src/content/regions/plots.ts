import type { Plot } from '../../rules/walking/map-sketch';

/** An oval, in tiles from the map's top left corner. */
export interface Oval {
  x: number;
  y: number;
  across: number;
  down: number;
}

export const plot = (column: number, row: number, width = 1, height = 1): Plot => ({
  column,
  row,
  width,
  height,
});

export const withMargin = ({ column, row, width, height }: Plot, margin: number): Plot =>
  plot(column - margin, row - margin, width + 2 * margin, height + 2 * margin);

/** 0 at the oval's middle and 1 on its edge. A `boxy` oval has fuller corners. */
export function reach({ x, y, across, down }: Oval, { column, row }: Plot, boxy = false): number {
  const wide = ((column + 0.5 - x) / across) ** 2;
  const tall = ((row + 0.5 - y) / down) ** 2;
  return Math.sqrt(boxy ? Math.sqrt(wide * wide + tall * tall) : wide + tall);
}
