import { createRandom, seedOf } from '../../rules/random';
import { footOf, HOME, PLACES, STREET } from '../../rules/village/grounds';
import { cellsIn, overlap, VILLAGE_WIDTH } from '../../rules/village/plot';
import { MapSketch, type Plot } from '../../rules/walking/map-sketch';
import { TILE, type Point, type TileMap } from '../../rules/walking/tile-map';

const TREES = ['round-tree', 'round-tree', 'blossom-tree', 'apple-tree', 'pine-tree'];
const HEDGE = ['bush', 'bush', 'bush', 'berry-bush'];
const FLOWERS = ['grass-tuft', 'grass-tuft', 'flowers-white', 'flowers-pink', 'flowers-blue'];
/** The columns where the fence between the street and the plot is open. */
const GATES = [8, 9, 17, 18, 19, 20, 21, 22, 30, 31];
const ROWS_OF_WOODS = 4;
const IN_A_CABINET = 6;

const rows = (row: number, height: number): Plot => ({ column: 0, row, width: VILLAGE_WIDTH, height });

const spread = ({ column, width, ...place }: Plot, count: number): Point[] =>
  Array.from({ length: count }, (_, at) =>
    footOf({ ...place, column: column + (at * width) / count, width: width / count }),
  );

/** Those nearest to the home fill first. */
const CABINETS = spread(PLACES.keepsakes, 6).reverse();
export const pedestals = (count: number) => spread(PLACES.trophies, count);

/** The foot of a keepsake on its shelf, and of the cabinet that holds it. */
export function shelfFor(index: number): { at: Point; cabinet: Point } | undefined {
  const cabinet = CABINETS[Math.floor(index / IN_A_CABINET)];
  const [side, shelf] = [index % 2, Math.floor((index % IN_A_CABINET) / 2)];
  return cabinet && { cabinet, at: { x: cabinet.x - 12 + 24 * side, y: cabinet.y - 54.5 + 24.4 * shelf } };
}

/** The village with nothing placed. Each tile has its own seed, so the woods stay as they were when the plot grows. */
export function drawVillage(plot: Plot, trophies: number): TileMap {
  const sketch = new MapSketch(VILLAGE_WIDTH, plot.row + plot.height + ROWS_OF_WOODS, createRandom(1));
  const add = (sprite: string, at: Point, flat = false) => sketch.props.push({ sprite, ...at, flat });
  const tiles = (x: number, y: number) => ({ x: x * TILE, y: y * TILE });

  sketch.paint(rows(0, 2), 'water');
  sketch.paint(rows(2, 2), 'path');
  sketch.paint(STREET, 'path');
  sketch.paint({ ...PLACES.exit, row: 3, height: 2 }, 'path');
  sketch.block(rows(0, STREET.row));

  const verge = { ...plot, row: plot.row - 1, height: 1 };
  const hedge = { column: plot.column - 1, row: verge.row, width: plot.width + 2, height: plot.height + 2 };
  for (const cell of cellsIn(rows(0, sketch.height))) {
    const { column, row } = cell;
    const random = createRandom(seedOf(`${column * 7919} ${row * 104729}`));
    const foot = footOf(cell);
    const about = (reach: number) => ({
      x: foot.x + random.int(-reach, reach),
      y: foot.y + random.int(-reach, reach),
    });
    const grow = (names: string[], reach: number, flat = false) =>
      add(`sunny-village/${random.pick(names)}`, about(reach), flat);

    if (row < 2) {
      if (random.chance(0.2)) add('sunny-village/ripple', { ...about(4), y: foot.y - 12 }, true);
    } else if (row < 4) {
      if (row === 2 && random.chance(0.25)) add('village/starfish', { ...about(6), y: foot.y + 14 }, true);
    } else if (overlap(cell, plot)) {
      if (random.chance(0.16)) grow(FLOWERS, 8, true);
    } else if (overlap(cell, verge)) {
      if (!GATES.includes(column)) sketch.stand('sunny-village/fence', cell);
    } else if (!overlap(cell, { ...STREET, row: STREET.row - 1, height: 3 })) {
      sketch.block(cell);
      // A tree is two tiles tall, so none grows where it would hide the street or the plot.
      const isLow = [hedge, STREET].some((kept) => overlap({ ...cell, row: row - 1, height: 2 }, kept));
      if (overlap(cell, hedge) || row === verge.row) grow(HEDGE, 2);
      else if (!isLow && (column + row) % 2 === 0 && row % 3 !== 1) grow(TREES, 7);
      else if (random.chance(0.4)) grow([...FLOWERS, 'mushrooms'], 8, true);
    }
  }

  const door = footOf(PLACES.exit);
  add('village/jetty', { x: door.x, y: 3.7 * TILE }, true);
  add('village/arch', door);
  add('village/home', footOf(HOME));
  add('village/shop', footOf(PLACES.shop));
  add('village/sandcastle', tiles(25.7, 2.8));
  add('village/sandcastle', tiles(2, 3.2));
  for (const at of CABINETS) add('village/cabinet', at);
  for (const at of pedestals(trophies)) add('village/pedestal', at);

  const entrance = sketch.tile(HOME.column + 2, STREET.row + 1);
  return sketch.finish({
    entrance,
    doorstep: sketch.tile(PLACES.exit.column, STREET.row),
    door,
    friends: [],
    homes: [],
  });
}
