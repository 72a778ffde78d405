import { stepsFrom } from '../../../rules/walking/routes';
import { lowest, type Grid } from '../../../rules/walking/tile-map';

const FIRST_ENEMY_STEPS = 8;
const NEXT_ENEMY_STEPS = 13;

/** Homes listed from the entrance onward. They are spaced in steps, as a hedge can put near neighbors a long walk apart. */
export function chainHomes(lanes: Grid, entrance: number, tiles: readonly number[], count: number): number[] {
  const fromEntrance = stepsFrom(lanes, entrance);
  const depth = (tile: number) => fromEntrance.get(tile) ?? 0;
  const candidates = tiles.filter((tile) => depth(tile) >= FIRST_ENEMY_STEPS);

  const homes: number[] = [];
  const stepsToHome = new Map<number, number>();
  const room = (tile: number) => stepsToHome.get(tile) ?? Infinity;
  const misfit = (tile: number) => Math.abs(room(tile) - NEXT_ENEMY_STEPS);
  while (homes.length < count) {
    const home = lowest(candidates, homes.length === 0 ? depth : misfit);
    if (home === undefined) throw new Error('The maze has no room for its enemies.');
    homes.push(home);
    stepsFrom(lanes, home).forEach((steps, tile) => stepsToHome.set(tile, Math.min(steps, room(tile))));
  }
  return homes.sort((a, b) => depth(a) - depth(b));
}
