import type { MapSketch } from '../walking/map-sketch';

/** A region's scenery, as trips use it. */
export interface Wilds {
  /** About a tile high, so that they hide nothing. */
  low: readonly string[];
  tall: readonly string[];
  /** Up to three tiles wide. */
  large: readonly string[];
  flat: readonly string[];
  /** Lie on the region's walls. Without them, low scenery stands where the walls would. */
  onWalls?: readonly string[];
}

/** Closes every tile that is not `cleared`: a border first, and scenery beyond it. */
export function growWilds(sketch: MapSketch, cleared: ReadonlySet<number>, wilds: Wilds): void {
  const { random, width } = sketch;
  const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * width + column));
  const hides = (tile: number) => [1, 2].some((rows) => cleared.has(tile - rows * width));

  sketch.cells().forEach((cell, tile) => {
    if (cleared.has(tile)) {
      if (sketch.isFree(cell) && random.chance(0.1)) sketch.strew(random.pick(wilds.flat), cell);
      sketch.keepClear(cell);
    } else if (sketch.isFree(cell) && around.some((offset) => cleared.has(tile + offset))) {
      if (!wilds.onWalls) return sketch.stand(random.pick(wilds.low), cell, 2);
      sketch.paint(cell, 'wall');
      if (random.chance(0.5))
        sketch.props.push({
          ...sketch.footOf({ ...cell, row: cell.row - 0.1 }),
          sprite: random.pick(wilds.onWalls),
          flat: true,
        });
    }
  });
  sketch.cells().forEach((cell, tile) => {
    const wide = { ...cell, width: 3, height: 2 };
    if (!sketch.isFree(cell)) return;
    if (random.chance(0.04) && sketch.isFree(wide) && !hides(tile))
      sketch.stand(random.pick(wilds.large), wide);
    else if (random.chance(0.3) && (cell.column + cell.row) % 2 === 0)
      sketch.stand(random.pick(hides(tile) ? wilds.low : wilds.tall), cell, 6);
    else if (random.chance(0.2)) sketch.strew(random.pick(wilds.flat), cell);
    sketch.block(cell);
  });
}
