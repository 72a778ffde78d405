import type { Random } from '../random';
import { centerOf, distance, openNeighbors, TILE } from './tile-map';
import { toward } from './walk';
import type { Wanderer, World } from './world';

const SPEED = 0.6;
const ROAM = 2.5 * TILE;
const NOTICE = 3 * TILE;

/** An enemy that has noticed Mimi stands and waits, so only she ever starts a battle. */
export function hasNoticed(wanderer: Wanderer, world: World): boolean {
  return distance(wanderer.position, world.position) < NOTICE;
}

export function wander(wanderer: Wanderer, world: World, random: Random): Wanderer {
  const { map, route } = world;
  const { position, tile, home, rest } = wanderer;
  const target = centerOf(map, tile);
  if (distance(position, target) > 0) return { ...wanderer, position: toward(position, target, SPEED) };
  if (rest > 0) return { ...wanderer, from: tile, rest: rest - 1 };
  if (hasNoticed(wanderer, world) || route.includes(tile)) return wanderer;

  const free = openNeighbors(map, tile).filter(
    (neighbor) =>
      distance(centerOf(map, neighbor), centerOf(map, home)) <= ROAM &&
      neighbor !== map.doorstep &&
      neighbor !== map.shrine?.doorstep &&
      !route.includes(neighbor) &&
      !world.wanderers.some((other) => other.tile === neighbor),
  );
  const pause = random.chance(0.5) ? 0 : random.int(40, 150);
  return { ...wanderer, from: tile, tile: free.length > 0 ? random.pick(free) : tile, rest: pause };
}
