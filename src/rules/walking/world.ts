import { nearestReachable, stepsFrom } from './routes';
import { centerOf, distance, TILE, type Direction, type Point, type TileMap } from './tile-map';
import { fits } from './walk';

export interface Wanderer {
  /** Its place in the map's list of homes. */
  foe: number;
  position: Point;
  home: number;
  /** The tile that it last left, and the one that it is walking to or resting on. */
  from: number;
  tile: number;
  /** Steps of the world left to rest. */
  rest: number;
}

/** Something that the action button works on. */
export type Spot = { kind: 'friend'; index: number } | { kind: 'door' | 'shrine' };

/** A map while Mimi walks it. Only her position outlasts the walk. */
export interface World {
  map: TileMap;
  random: number;
  position: Point;
  facing: Direction;
  walking: boolean;
  /** The tiles left of a walk that she is taking by herself. */
  route: readonly number[];
  /** What she turns to when she gets there. */
  errand: Spot | null;
  wanderers: readonly Wanderer[];
}

const ELBOW_ROOM = 2 * TILE;

export interface Setting {
  /** Where Mimi was last, or `null` for the entrance. */
  position: Point | null;
  random: number;
  /** The wanderers who have left, by their places in the map's list of homes. */
  gone: readonly number[];
}

export function createWorld(map: TileMap, setting: Setting): World {
  const position = safePosition(map, setting.position);
  const clearOfMimi = (tile: number) => distance(centerOf(map, tile), position) >= ELBOW_ROOM;

  const wanderers = map.homes
    .map((home, foe): Wanderer => {
      const tile = clearOfMimi(home) ? home : ([...stepsFrom(map, home).keys()].find(clearOfMimi) ?? home);
      return { foe, position: centerOf(map, tile), home, from: tile, tile, rest: foe * 10 };
    })
    .filter(({ foe }) => !setting.gone.includes(foe));

  return {
    map,
    random: setting.random,
    position,
    facing: 'down',
    walking: false,
    route: [],
    errand: null,
    wanderers,
  };
}

/** A later version may draw another map from the same seed, so a saved position is checked before use. */
function safePosition(map: TileMap, saved: Point | null): Point {
  if (!saved) return centerOf(map, map.entrance);
  // A map's open tiles are all one piece, so any place where Mimi fits can be reached.
  return fits(map, saved) ? saved : centerOf(map, nearestReachable(map, map.entrance, saved));
}
