// A trip's map: yards from left to right, each with a stop at its gate, and a meadow before each.
import type { Grade } from '../questions/skill';
import { createRandom } from '../random';
import { MapSketch, type Plot } from '../walking/map-sketch';
import type { Grid, Land } from '../walking/tile-map';
import type { Errand, YardSketch } from './errand';
import { growWilds, type Wilds } from './wilds';
import { ENTRY, EXIT, xOf, YARD, YARD_TILES, yOf } from './yard';

export interface Yard {
  /** Its top left corner on the map. */
  column: number;
  row: number;
  plan: unknown;
  /** The tile of the map where its stop stands in the way. */
  gate: number;
}

export interface Course {
  errand: Errand;
  map: Land & { entrance: number };
  yards: Yard[];
  /** Where whoever asked for the errand waits. */
  friend: number;
  /** At the end of a narrow way out of a meadow, before the yard `leg`. */
  secret: { tile: number; leg: number };
}

export interface Layout {
  seed: number;
  legs: number;
  grade: Grade;
}

const HEIGHT = 19;
const MARGIN = 7;
/** A gate, three columns of meadow and a way in. */
const BETWEEN = 5;
const MIDDLE = yOf(ENTRY);

type Corner = Pick<Yard, 'column' | 'row'>;

export const onMap = ({ width }: Grid, { column, row }: Corner, tile: number) =>
  (row + yOf(tile)) * width + column + xOf(tile);

/** `undefined` for a tile of the map that is outside the yard. */
export function inYard({ width }: Grid, { column, row }: Corner, tile: number): number | undefined {
  const [x, y] = [(tile % width) - column, Math.floor(tile / width) - row];
  return x < 0 || y < 0 || x >= YARD.width || y >= YARD.height ? undefined : y * YARD.width + x;
}

const plot = (column: number, row: number, width = 1, height = 1): Plot => ({ column, row, width, height });

function layYard(
  sketch: MapSketch,
  corner: Corner,
  errand: Errand,
  wilds: Wilds,
  facts: Pick<YardSketch, 'leg' | 'legs' | 'seed' | 'grade'>,
) {
  const { random } = sketch;
  const cell = (tile: number) => plot(corner.column + xOf(tile), corner.row + yOf(tile));
  return errand.lay({
    ...facts,
    random,
    paint(tiles, ground, how) {
      for (const tile of tiles) {
        sketch.paint(cell(tile), ground);
        if (how) sketch.solid[onMap(sketch, corner, tile)] = !how.open;
      }
    },
    river: (columns) => columns.forEach((x) => sketch.paint(plot(corner.column + x, 0, 1, HEIGHT), 'water')),
    block: (tile, sprite = random.pick(wilds.low)) => sketch.stand(sprite, cell(tile)),
    strew: (tile, sprite) => sketch.strew(sprite, cell(tile)),
  });
}

/** The same for the same layout, on any device. */
export function layCourse({ seed, legs, grade }: Layout, errand: Errand, wilds: Wilds): Course {
  const random = createRandom(seed);
  const sketch = new MapSketch(2 * MARGIN + legs * (YARD.width + BETWEEN) - BETWEEN, HEIGHT, random);
  const cleared = new Set<number>();
  const clear = (area: Plot) => sketch.tilesOf(area).forEach((tile) => cleared.add(tile));
  const pave = (area: Plot) => (clear(area), sketch.paint(area, 'path'));
  const secret = { tile: 0, leg: random.int(1, legs - 1) };

  const firstRow = random.int(5, 7);
  let lastRow = firstRow;
  const yards = Array.from({ length: legs }, (_, leg): Yard => {
    const column = MARGIN + leg * (YARD.width + BETWEEN);
    const row = leg === 0 ? firstRow : random.pick([4, 5, 6, 7, 8].filter((other) => other !== lastRow));
    const [top, bottom] = [Math.min(row, lastRow) + MIDDLE, Math.max(row, lastRow) + MIDDLE];
    clear(plot(column - 4, top - 1, 3, bottom - top + 3));
    pave(plot(column - 4, lastRow + MIDDLE, 2));
    pave(plot(column - 3, top, 1, bottom - top + 1));
    pave(plot(column - 3, row + MIDDLE, 3));
    pave(plot(column + YARD.width, row + MIDDLE));
    if (leg === secret.leg) {
      const north = random.chance(0.5);
      clear(plot(column - 3, north ? top - 5 : bottom + 2, 1, 4));
      secret.tile = sketch.tile(column - 3, north ? top - 5 : bottom + 5);
      for (const step of [1, 2, 3])
        sketch.strew('trip/paw-prints', plot(column - 3, north ? top - step : bottom + step));
    }
    lastRow = row;

    const corner = { column, row };
    for (const tile of YARD_TILES) cleared.add(onMap(sketch, corner, tile));
    const plan = layYard(sketch, corner, errand, wilds, { leg, legs, seed, grade });
    return { ...corner, plan, gate: onMap(sketch, corner, EXIT) + 1 };
  });

  const entrance = sketch.tile(MARGIN - 3, firstRow + MIDDLE);
  const friend = entrance - sketch.width - 1;
  sketch.solid[friend] = true;
  // Room for the finale to be seen.
  const stage = sketch.tilesOf(plot(sketch.width - MARGIN + 1, lastRow + MIDDLE - 1, 2, 3));
  growWilds(sketch, new Set([...cleared, ...stage]), wilds);
  for (const tile of stage) sketch.solid[tile] = true;

  const { width, height, ground, solid, props } = sketch;
  return { errand, map: { width, height, ground, solid, props, entrance }, yards, friend, secret };
}
