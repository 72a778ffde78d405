import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { plot, withMargin } from '../../regions/plots';
import { isAll, spaced } from '../scatter';
import { CENTER } from './rings';

const IN_THE_GARDEN = ['star-tree', 'star-tree', 'planet-flower', 'bar-crystals', 'moon-lamp', 'moon-rock'];
const NEAR_THE_DOME = ['moon-lamp', 'telescope', 'bar-crystals', 'bar-crystals', 'planet-flower'];
const ON_THE_GROUND = ['glow-buds', 'glow-buds', 'stardust', 'stardust', 'crater'];
const GARDEN_RADIUS = 12;

export const spriteOf = (name: string) => `starlight-observatory/${name}`;

/** Scenery keeps to the rims, so that the way round each ring stays open. The sea mirrors the night sky. */
export function dressTerraces(sketch: MapSketch): void {
  const { random } = sketch;
  const isOnRim = (cell: Plot) =>
    sketch.isFree(cell) &&
    [1, 2, 3].includes(
      sketch.tilesOf(withMargin(cell, 1)).filter((tile) => sketch.ground[tile] === 'water').length,
    );
  for (const cell of spaced(sketch, 2, isOnRim)) {
    const isInGarden = Math.hypot(cell.column - CENTER.x, cell.row - CENTER.y) > GARDEN_RADIUS;
    sketch.stand(spriteOf(random.pick(isInGarden ? IN_THE_GARDEN : NEAR_THE_DOME)), cell, 2);
  }

  const isBare = (cell: Plot) =>
    sketch.isFree(cell) && isAll(sketch, plot(cell.column - 1, cell.row, 3), 'plain');
  for (const cell of spaced(sketch, 1, isBare)) sketch.strew(spriteOf(random.pick(ON_THE_GROUND)), cell);

  for (const cell of spaced(sketch, 1, ({ column, row }) =>
    isAll(sketch, plot(column, row - 1, 1, 2), 'water'),
  )) {
    const isOpenSea = isAll(sketch, withMargin(cell, 1), 'water');
    if (isOpenSea && random.chance(0.15)) sketch.stand(spriteOf('cloud'), cell, 8);
    else sketch.strew(spriteOf(isOpenSea && random.chance(0.1) ? 'cat-stars' : 'twinkles'), cell);
  }
}
