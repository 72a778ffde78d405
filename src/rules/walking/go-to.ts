import { findRoute, nearestReachable, stepsFrom } from './routes';
import { centerOf, distance, lowest, openNeighbors, TILE, tileAt, type Point } from './tile-map';
import type { Spot, World } from './world';

export type Destination = 'enemy' | 'friend' | 'door' | 'shrine';

const TALKING_DISTANCE = 1.7 * TILE;
/** A character's picture stands above its feet, and that is where a finger lands. */
const BODY_HEIGHT = 0.6 * TILE;
const SIZES = { friend: 0.8 * TILE, shrine: 1.2 * TILE, door: 2 * TILE };

function spots({ map }: World): { spot: Spot; at: Point }[] {
  return [
    ...map.friends.map((tile, index) => ({
      spot: { kind: 'friend', index } as const,
      at: centerOf(map, tile),
    })),
    { spot: { kind: 'door' }, at: map.door },
    ...(map.shrine ? [{ spot: { kind: 'shrine' } as const, at: map.shrine.door }] : []),
  ];
}

/** What the action button would work on. */
export function spotNearMimi(world: World): Spot | null {
  const near = spots(world).filter(({ at }) => distance(at, world.position) <= TALKING_DISTANCE);
  return lowest(near, ({ at }) => distance(at, world.position))?.spot ?? null;
}

function setOff(world: World, goal: number | undefined, errand: Spot | null = null): World {
  if (goal === undefined) return world;
  const enemies = new Set(world.wanderers.flatMap(({ from, tile }) => [from, tile]));
  return { ...world, errand, route: findRoute(world.map, tileAt(world.map, world.position), goal, enemies) };
}

function nearestOnFoot({ map, position }: World, tiles: readonly number[]): number | undefined {
  const steps = stepsFrom(map, tileAt(map, position));
  return lowest(tiles, (tile) => steps.get(tile) ?? Infinity);
}

function tilesBeside({ map }: World, spot: Spot): number[] {
  if (spot.kind === 'friend') return openNeighbors(map, map.friends[spot.index] ?? -1);
  const place = spot.kind === 'door' ? map : map.shrine;
  return place ? [place.doorstep] : [];
}

/** The Go to list. Beside a friend, "friend" means the next one, so that all of them can be visited. */
export function goTo(world: World, destination: Destination): World {
  if (destination === 'door') return setOff(world, world.map.doorstep);
  if (destination === 'shrine') return setOff(world, world.map.shrine?.doorstep);
  if (destination === 'enemy')
    return setOff(
      world,
      nearestOnFoot(
        world,
        world.wanderers.map(({ tile }) => tile),
      ),
    );

  const here = spotNearMimi(world);
  const indexes = world.map.friends.map((_, index) => index);
  const wanted = here?.kind === 'friend' ? [(here.index + 1) % indexes.length] : indexes;
  const tiles = wanted.flatMap((index) => tilesBeside(world, { kind: 'friend', index }));
  return setOff(world, nearestOnFoot(world, tiles));
}

/** A tap on an enemy, a friend or a door means that; any other means the nearest ground she can stand on. */
export function walkToTap(world: World, tap: Point): World {
  const hits = (feet: Point, size: number) => distance({ x: feet.x, y: feet.y - BODY_HEIGHT }, tap) < size;

  const enemy = world.wanderers.find(({ position }) => hits(position, TILE * 0.8));
  if (enemy) return setOff(world, enemy.tile);
  const tapped = spots(world).find(({ spot, at }) => hits(at, SIZES[spot.kind]));
  if (tapped && tap.y <= tapped.at.y + TILE / 2) {
    return setOff(world, nearestOnFoot(world, tilesBeside(world, tapped.spot)), tapped.spot);
  }
  return setOff(world, nearestReachable(world.map, tileAt(world.map, world.position), tap));
}
