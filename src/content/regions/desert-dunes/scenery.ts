import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE, tileAt, type Ground } from '../../../rules/walking/tile-map';
import { plot, withMargin } from '../plots';

const PALMS = ['desert-dunes/coconut-palm', 'desert-dunes/date-palm'];
const SCRUB = ['desert-dunes/cactus', 'desert-dunes/prickly-pear', 'desert-dunes/red-rock'];
const ON_SAND = [
  'sand-ripples',
  'sand-ripples',
  'sand-ripples',
  'dry-grass',
  'dry-grass',
  'desert-flowers',
  'ledge-stones',
];
const ON_LEDGE = ['ledge-ripples', 'ledge-ripples', 'ledge-stones', 'dry-grass'];

const count = (sketch: MapSketch, area: Plot, ground: Ground) =>
  sketch.tilesOf(area).filter((tile) => sketch.ground[tile] === ground).length;

const groundOf = (sketch: MapSketch, { column, row }: Plot) => sketch.ground[sketch.tile(column, row)];

/** Palms and ferns hug the shore, which leaves the lawn open. Only low ferns stand in front of the pool. */
export function plantShore(sketch: MapSketch, cells: readonly Plot[], taken: Set<number>): void {
  const { random } = sketch;
  for (const cell of cells) {
    if (groundOf(sketch, cell) === 'plain' || groundOf(sketch, cell) === 'wall') continue;
    const tile = sketch.tile(cell.column, cell.row);
    const water = count(sketch, withMargin(cell, 1), 'water');
    if (groundOf(sketch, cell) === 'water') {
      if (water >= 8 && random.chance(0.6))
        sketch.strew(random.pick(['desert-dunes/lotus', 'desert-dunes/glint']), cell);
    } else if (water > 0 && !taken.has(tile)) {
      const inFront = count(sketch, plot(cell.column, cell.row - 2, 1, 2), 'water') > 0;
      sketch.stand(inFront ? 'desert-dunes/fern' : random.pick(PALMS), cell, 4);
      for (const near of sketch.tilesOf(plot(cell.column - 1, cell.row - 2, 3, 4))) taken.add(near);
    } else if (!sketch.solid[tile] && random.chance(0.35)) {
      if (count(sketch, withMargin(cell, 1), 'plain') < 2)
        sketch.strew(random.pick(['desert-dunes/papyrus', 'desert-dunes/desert-flowers']), cell);
    }
  }
}

/** Dunes roll away on top of the ledge, with scrub between them. */
export function heapDunes(sketch: MapSketch, cells: readonly Plot[], taken: Set<number>): void {
  const { random } = sketch;
  const isBare = (area: Plot) =>
    sketch.tilesOf(area).every((tile) => sketch.ground[tile] === 'wall' && !taken.has(tile));
  const ledge = cells.filter((cell) => groundOf(sketch, cell) === 'wall');
  const isBack = (area: Plot) => count(sketch, { ...area, height: 2 }, 'plain') === 0;

  for (const cell of ledge) {
    const base = plot(cell.column - 1, cell.row, 3);
    if (random.chance(0.7) || !isBare(base) || !isBack(base)) continue;
    sketch.stand(random.pick(['desert-dunes/dune', 'desert-dunes/small-dune']), base, 6);
    for (const tile of sketch.tilesOf(plot(cell.column - 1, cell.row - 1, 3, 2))) taken.add(tile);
  }
  for (const cell of ledge.filter(isBare).filter(isBack)) {
    if (random.chance(0.12)) sketch.stand(random.pick(SCRUB), cell, 6);
    else if (random.chance(0.45) && count(sketch, withMargin(cell, 1), 'plain') === 0)
      sketch.strew(`desert-dunes/${random.pick(ON_LEDGE)}`, cell);
  }
}

/** What stands on the sand keeps a lane two tiles wide all round it, or leans on the ledge. */
export function scatterSand(sketch: MapSketch, cells: readonly Plot[]): void {
  const { random } = sketch;
  const hasLane = (area: Plot) => sketch.tilesOf(withMargin(area, 2)).every((tile) => !sketch.solid[tile]);
  const leans = (area: Plot) =>
    count(sketch, withMargin(area, 1), 'wall') >= 3 &&
    sketch
      .tilesOf(withMargin(area, 2))
      .every((tile) => !sketch.solid[tile] || sketch.ground[tile] === 'wall');

  for (const cell of cells) {
    if (groundOf(sketch, cell) !== 'plain' || !sketch.isFree(cell)) continue;
    const pair = { ...cell, width: 2 };
    if (random.chance(0.5) && sketch.isFree(pair) && hasLane(pair))
      sketch.stand('desert-dunes/small-dune', pair, 4);
    else if (hasLane(cell) || leans(cell)) sketch.stand(random.pick(SCRUB), cell, 4);
  }
}

/** Ripples and small plants, spaced apart and never on top of another picture. */
export function strewSand(sketch: MapSketch, cells: readonly Plot[]): void {
  const { random } = sketch;
  const near = ({ column, row }: Plot) => sketch.tilesOf(plot(column - 1, row, 3));
  const busy = new Set(
    sketch.props.flatMap(({ x, y }) => [tileAt(sketch, { x, y }), tileAt(sketch, { x, y: y - TILE / 2 })]),
  );
  for (const cell of cells) {
    if (groundOf(sketch, cell) !== 'plain' || random.chance(0.35)) continue;
    const isBare = near(cell).every(
      (tile) => sketch.ground[tile] === 'plain' && !sketch.solid[tile] && !busy.has(tile),
    );
    if (!isBare) continue;
    sketch.strew(`desert-dunes/${random.chance(0.04) ? 'fossil' : random.pick(ON_SAND)}`, cell);
    busy.add(sketch.tile(cell.column, cell.row));
  }
}
