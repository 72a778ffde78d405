import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE } from '../../../rules/walking/tile-map';
import { around, blocksWith, countGround, plotAt } from './caves';

export const CRYSTALS = ['blue-crystals', 'pink-crystals', 'violet-crystals', 'gold-crystals'];
const ALONG_WALLS = [...CRYSTALS, 'stalagmites', 'stalagmites', 'snowy-boulder', 'lantern'];
const ON_ROCK = ['wall-ridge', 'wall-ridge', 'wall-snow', 'wall-gems', 'wall-gems'];
const ON_ICE = ['ice-crack', 'ice-shine', 'ice-shine', 'snowflake', 'snowflake', 'gem-chips'];
/** From the bottom of a wall's tile to the tips of the icicles that hang from its rim. */
const ICICLE_DROP = 9;

export const sprite = (name: string) => `frostbite-cavern/${name}`;

/** Stands a prop on bare ice, unless it would squeeze the way past it to less than two tiles. */
export function standWhereRoomy(sketch: MapSketch, name: string, cell: Plot): void {
  if (!sketch.isFree(cell)) return;
  const taken = sketch.tile(cell.column, cell.row);
  const staysOpen = (plot: Plot) =>
    sketch.tilesOf(plot).every((tile) => tile !== taken && !sketch.solid[tile]);
  const neighbors = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => plotAt(cell, right, down)));
  if (neighbors.filter(staysOpen).every((neighbor) => blocksWith(neighbor).some(staysOpen)))
    sketch.stand(sprite(name), cell, 3);
}

function dressRock(sketch: MapSketch, cell: Plot): void {
  const { random } = sketch;
  const rockInRow = (down: number) => countGround(sketch, plotAt(cell, -1, down, 3, 1), 'wall');
  const [above, level, below] = [rockInRow(-1), rockInRow(0), rockInRow(1)];
  if (level < 3) return;
  if (below === 0 && cell.row < sketch.height - 1) {
    const { x } = sketch.footOf(cell);
    sketch.props.push({ sprite: sprite('icicles'), flat: true, x, y: (cell.row + 1) * TILE + ICICLE_DROP });
  } else if (above === 3 && below >= 2 && (cell.column + cell.row) % 2 === 0 && random.chance(0.6)) {
    sketch.stand(sprite(random.chance(0.7) ? 'rock-spires' : random.pick(CRYSTALS)), cell, 7);
  } else if (above === 3 && below === 3 && random.chance(0.5)) {
    sketch.strew(sprite(random.pick(ON_ROCK)), cell);
  }
}

/** Icicles and gems on the rock, crystals along its foot, and glints on the ice. */
export function dressCaves(sketch: MapSketch): void {
  const { random } = sketch;
  for (const cell of random.shuffle(sketch.cells())) {
    const tile = sketch.tile(cell.column, cell.row);
    const byWall = countGround(sketch, around(cell), 'wall') > 0;
    if (sketch.ground[tile] === 'wall') dressRock(sketch, cell);
    else if (sketch.ground[tile] === 'path') {
      if (random.chance(0.1)) sketch.strew(sprite('paw-prints'), cell);
    } else if (byWall && random.chance(0.35)) standWhereRoomy(sketch, random.pick(ALONG_WALLS), cell);
    else if (!byWall && !sketch.solid[tile] && random.chance(0.45))
      sketch.strew(sprite(random.pick(ON_ICE)), cell);
  }
}
