import { createNoise2D } from 'simplex-noise';
import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';

const TREES = ['sunny-village/round-tree', 'sunny-village/apple-tree', 'sunny-village/blossom-tree'];
const WOODS = ['sunny-village/round-tree', 'sunny-village/round-tree', 'sunny-village/pine-tree'];
const BUSHES = ['sunny-village/bush', 'sunny-village/berry-bush'];
const ODDMENTS = [...BUSHES, 'sunny-village/rock', 'sunny-village/stump', 'sunny-village/haystack'];
const FLOWERS = ['sunny-village/flowers-white', 'sunny-village/flowers-pink', 'sunny-village/flowers-blue'];
const COTTAGES = ['sunny-village/cottage', 'sunny-village/cottage-blue', 'sunny-village/cottage-thatch'];
const CROPS = ['sunny-village/sunflowers', 'sunny-village/pumpkins'];

const grown = ({ column, row, width, height }: Plot, by: number): Plot => ({
  column: column - by,
  row: row - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The woods that close the village in. Their last row before the open ground is low, so it hides nobody. */
export function plantWoods(sketch: MapSketch, northDepth: number): void {
  const { random, width, height } = sketch;
  for (const cell of sketch.cells()) {
    const { column, row } = cell;
    const depth = Math.min(column, width - 1 - column, height - 1 - row, row - northDepth + 3);
    if (depth > 2 || !sketch.isFree(cell)) continue;
    if (depth === 2) sketch.stand(random.pick(BUSHES), cell, 3);
    else if ((column + row) % 2 === 0) sketch.stand(random.pick(WOODS), cell, 6);
    else sketch.block(cell);
  }
}

export function digPond(sketch: MapSketch, within: Plot): void {
  const { random } = sketch;
  const middle = {
    column: within.column + (within.width - 1) / 2,
    row: within.row + (within.height - 1) / 2,
  };
  const pond = sketch.cellsOf(within).filter((cell) => {
    const across = (cell.column - middle.column) / (within.width / 2);
    const down = (cell.row - middle.row) / (within.height / 2);
    return Math.hypot(across, down) < 1 && sketch.isFree(grown(cell, 1));
  });
  for (const cell of pond) sketch.paint(cell, 'water');
  for (const cell of pond) {
    sketch.keepClear(grown(cell, 1));
    const deep = sketch.tilesOf(grown(cell, 1)).filter((tile) => sketch.ground[tile] === 'water').length >= 8;
    if (deep && random.chance(0.6))
      sketch.strew(random.pick(['sunny-village/lily-pad', 'sunny-village/ripple']), cell);
    else if (random.chance(0.2)) sketch.strew('sunny-village/reeds', cell);
  }
}

/** Cottages face south, so each stands on the north side of a lane. */
export function buildCottages(sketch: MapSketch, most: number): void {
  let built = 0;
  for (const cell of sketch.random.shuffle(sketch.cells())) {
    if (built === most) break;
    const yard = { column: cell.column - 1, row: cell.row - 1, width: 4, height: 3 };
    if (!sketch.isFree(yard)) continue;
    const house = { ...cell, width: 2, height: 2 };
    const front = sketch.tilesOf({ ...cell, row: cell.row + 2, width: 2 });
    if (!front.every((tile) => sketch.ground[tile] === 'path')) continue;
    sketch.stand(COTTAGES[built++ % COTTAGES.length] ?? '', house);
    if (sketch.random.chance(0.5)) {
      sketch.stand('sunny-village/mailbox', { ...cell, column: cell.column + 2, row: cell.row + 1 });
    }
    sketch.keepClear(yard);
  }
}

export function plantGardens(sketch: MapSketch, most: number): void {
  let planted = 0;
  for (const cell of sketch.random.shuffle(sketch.cells())) {
    if (planted === most) break;
    const garden = { ...cell, width: 3, height: 2 };
    if (!sketch.isFree(grown(garden, 1))) continue;
    const crop = CROPS[planted++ % CROPS.length] ?? '';
    for (let column = cell.column; column < cell.column + garden.width; column++) {
      sketch.stand(crop, { ...cell, column }, 2);
      sketch.stand('sunny-village/fence', { ...cell, column, row: cell.row + 1 });
    }
    sketch.keepClear(grown(garden, 1));
  }
}

/** Groves where the noise is high, flower beds where it is low, and a little of everything between. */
export function scatterNature(sketch: MapSketch): void {
  const { random } = sketch;
  const noise = createNoise2D(() => random.next());
  for (const cell of random.shuffle(sketch.cells())) {
    const tile = sketch.tile(cell.column, cell.row);
    if (sketch.solid[tile]) continue;
    const lushness = noise(cell.column / 7, cell.row / 7);
    const crown = { column: cell.column - 1, row: cell.row - 1, width: 3, height: 2 };

    if (sketch.ground[tile] === 'path') {
      if (random.chance(0.05)) sketch.strew('sunny-village/pebbles', cell);
    } else if (sketch.isFree(crown) && random.chance(lushness > 0 ? 0.55 : 0.12)) {
      sketch.stand(random.pick(TREES), cell, 4);
    } else if (sketch.isFree(cell) && random.chance(0.04)) sketch.stand(random.pick(ODDMENTS), cell, 3);
    else if (random.chance(lushness < -0.3 ? 0.5 : 0.1)) sketch.strew(random.pick(FLOWERS), cell);
    else if (random.chance(0.25)) sketch.strew('sunny-village/grass-tuft', cell);
    else if (random.chance(0.03)) sketch.strew('sunny-village/mushrooms', cell);
  }
}
