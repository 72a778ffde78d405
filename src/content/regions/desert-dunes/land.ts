import { createNoise2D } from 'simplex-noise';
import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE, type Point } from '../../../rules/walking/tile-map';
import { plot, reach, withMargin, type Oval } from '../plots';

const STONES = ['desert-dunes/flagstones', 'desert-dunes/cracked-flagstones'];
const STONES_IN_RING = 46;

/** The wavy sandstone ledge that closes the desert in, cut back to a `court` for the pyramid. */
export function raiseLedge(sketch: MapSketch, basin: Oval, court: Plot): void {
  const noise = createNoise2D(() => sketch.random.next());
  for (const cell of sketch.cells()) {
    if (reach(basin, cell, true) > 1 + 0.06 * noise(cell.column / 7, cell.row / 7))
      sketch.paint(cell, 'wall');
  }
  sketch.paint(court, 'plain');
}

/** A pool in a ring of grass, which swells differently on each side. */
export function fillOasis(sketch: MapSketch, pool: Oval): void {
  const lawn = { ...pool, across: pool.across + 2.7, down: pool.down + 2.4 };
  const turn = sketch.random.next() * 2 * Math.PI;
  for (const cell of sketch.cells().filter((near) => reach(lawn, near) < 1.1)) {
    const swell = 1 + 0.07 * Math.sin(3 * Math.atan2(cell.row - pool.y, cell.column - pool.x) + turn);
    if (reach(pool, cell) < 1) sketch.paint(cell, 'water');
    else if (reach(lawn, cell) < swell) sketch.paint(cell, 'path');
  }
}

/** Flagstones round the `ring`, and from it to the door and the entrance. */
export function layTrail(sketch: MapSketch, ring: Oval, doorstepRow: number, entranceRow: number): void {
  const { random } = sketch;
  const sway = random.next() * 2 - 1;
  const stones: Point[] = Array.from({ length: STONES_IN_RING }, (_, index) => {
    const angle = (index / STONES_IN_RING) * 2 * Math.PI;
    return {
      x: ring.x + ring.across * Math.sin(angle) + 0.5 * sway * Math.sin(4 * angle),
      y: ring.y + ring.down * Math.cos(angle),
    };
  });
  for (let y = ring.y - ring.down - 1; y > doorstepRow; y--) stones.push({ x: ring.x, y });
  for (let y = ring.y + ring.down + 1; y < entranceRow + 1; y++) stones.push({ x: ring.x, y });

  stones.forEach(({ x, y }, index) => {
    const sprite = index % 7 === 0 ? 'desert-dunes/mosaic' : random.pick(STONES);
    // Placed between tiles, so that the trail curves; a flat picture hangs above its foot.
    sketch.props.push({ sprite, flat: true, x: Math.round(x * TILE), y: Math.round((y + 0.45) * TILE) });
    sketch.keepClear(withMargin(plot(Math.floor(x), Math.floor(y)), 1));
  });
}
