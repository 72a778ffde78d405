import { createNoise2D } from 'simplex-noise';
import type { MapSketch } from '../../../rules/walking/map-sketch';
import { centerOf } from '../../../rules/walking/tile-map';
import { GROUNDS, grown, LAWNS, spot } from './maze';

const TREES = ['meadow-maze/wisteria-tree', 'meadow-maze/wisteria-tree', 'meadow-maze/cypress'];
const BORDER = ['meadow-maze/lavender', 'meadow-maze/lavender', 'meadow-maze/lupines'];
const TOPIARY = ['meadow-maze/topiary-balls', 'meadow-maze/topiary-spiral', 'meadow-maze/topiary-times'];
const ORNAMENTS = [...BORDER, 'meadow-maze/beehive', 'meadow-maze/birdbath', 'meadow-maze/rose-bush'];
const GREENERY = ['meadow-maze/clover', 'meadow-maze/meadow-grass'];

/** How far below a tile's center a picture's foot goes, for it to sit on top of the hedge. */
const LEAVES_DROP = 13;
const BLOSSOM_DROP = 2;

/** Picks among three by noise, so that each part of the maze has a color to be remembered by. */
function drifts(sketch: MapSketch, [low, middle, high]: readonly [string, string, string]) {
  const noise = createNoise2D(() => sketch.random.next());
  return (column: number, row: number) => {
    const level = noise(column / 16, row / 16);
    if (level < -0.25) return low;
    return level > 0.25 ? high : middle;
  };
}

/** The trees and lavender outside the maze. Only low plants grow to the south, where they would hide Mimi. */
export function plantOutskirts(sketch: MapSketch): void {
  const { random } = sketch;
  const maze = new Set(sketch.tilesOf(grown(GROUNDS, 1)));
  for (const cell of sketch.cells()) {
    if (maze.has(sketch.tile(cell.column, cell.row)) || !sketch.isFree(cell)) continue;
    const wooded = cell.row < GROUNDS.row - 2;
    if (!wooded) sketch.stand(random.pick(BORDER), cell, 4);
    else if ((cell.column + cell.row) % 2 === 0 && cell.row % 3 < 2)
      sketch.stand(random.pick(TREES), cell, 8);
  }
}

/** A scrap of hedge with nothing joined to it is clipped into a shape. */
export function clipTopiary(sketch: MapSketch): void {
  for (const lawn of LAWNS) {
    const post = spot(lawn.column - 1, lawn.row - 1);
    const hedge = sketch.tilesOf(grown(post, 1)).filter((tile) => sketch.ground[tile] === 'wall');
    if (hedge.length !== 1) continue;
    sketch.paint(post, 'plain');
    sketch.stand(sketch.random.pick(TOPIARY), post);
  }
}

/** Ornaments stand only in the hedges' corners, where they narrow no lane below two tiles. */
export function fillCorners(sketch: MapSketch): void {
  const isHedge = (column: number, row: number) => sketch.ground[sketch.tile(column, row)] === 'wall';
  for (const cell of sketch.cells()) {
    const { column, row } = cell;
    const inCorner =
      (isHedge(column - 1, row) || isHedge(column + 1, row)) &&
      (isHedge(column, row - 1) || isHedge(column, row + 1));
    if (!inCorner || !sketch.isFree(cell) || !sketch.random.chance(0.7)) continue;
    sketch.stand(sketch.random.pick(isHedge(column, row - 1) ? ORNAMENTS : BORDER), cell, 2);
  }
}

export function dressHedges(sketch: MapSketch): void {
  const { random } = sketch;
  const blossomAt = drifts(sketch, [
    'meadow-maze/hedge-jasmine',
    'meadow-maze/hedge-roses',
    'meadow-maze/hedge-violets',
  ]);
  const hedges = sketch
    .cells()
    .filter(({ column, row }) => sketch.ground[sketch.tile(column, row)] === 'wall');
  const lay = (sprite: string, column: number, row: number, drop: number, jitter: number) => {
    const { x, y } = centerOf(sketch, sketch.tile(column, row));
    const shake = () => random.int(-jitter, jitter);
    sketch.props.push({ sprite, flat: true, x: x + shake(), y: y + drop + shake() });
  };
  for (const { column, row } of hedges) lay('meadow-maze/hedge-leaves', column, row, LEAVES_DROP, 2);
  for (const { column, row } of hedges) {
    if (random.chance(0.55)) lay(blossomAt(column, row), column, row, BLOSSOM_DROP, 4);
  }
}

export function sowWildflowers(sketch: MapSketch): void {
  const { random } = sketch;
  const flowerAt = drifts(sketch, [
    'meadow-maze/poppies',
    'meadow-maze/buttercups',
    'meadow-maze/cornflowers',
  ]);
  for (const cell of sketch.cells()) {
    const tile = sketch.tile(cell.column, cell.row);
    // A flower just south of a hedge would seem to grow out of its side.
    if (sketch.solid[tile] || sketch.ground[tile - sketch.width] === 'wall') continue;
    if (sketch.ground[tile] === 'path') {
      if (random.chance(0.15)) sketch.strew('meadow-maze/petals', cell);
    } else if (sketch.isFree(cell) && random.chance(0.26))
      sketch.strew(flowerAt(cell.column, cell.row), cell);
    else if (random.chance(0.3)) sketch.strew(random.pick(GREENERY), cell);
    else if (random.chance(0.02)) sketch.strew('meadow-maze/bee', cell);
  }
}
