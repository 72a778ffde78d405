import type { MapSketch, Plot } from '../../rules/walking/map-sketch';
import { WANDERERS_ON_ISLAND } from '../../rules/adventure/islands';
import type { TileMap } from '../../rules/walking/tile-map';
import { plot } from '../regions/plots';

const ROOM_FOR_FRIENDS = 3;

export interface Places {
  entrance: Plot;
  /** The boss's building. Its doorstep is just south of its middle. */
  hall: Plot;
  friends: readonly Plot[];
}

/** Blocks the hall and the friends, and keeps scenery from standing in front of them or on the entrance. */
export function reserve(sketch: MapSketch, { entrance, hall, friends }: Places): void {
  for (const place of [hall, ...friends]) sketch.block(place);
  for (const { column, row, width, height } of [entrance, hall, ...friends])
    sketch.keepClear(plot(column - 1, row - 1, width + 2, height + 3));
}

/** Finishes a map by giving the enemies homes away from the friends and the door. */
export function settle(sketch: MapSketch, { entrance, hall, friends }: Places): TileMap {
  const tileOf = ({ column, row }: Plot) => sketch.tile(column, row);
  const doorstep = plot(hall.column + hall.width / 2 - 1, hall.row + hall.height);
  sketch.sealPockets(tileOf(entrance));
  const isQuiet = ({ column, row }: Plot) =>
    [...friends, doorstep].every(
      (spot) => Math.hypot(spot.column - column, spot.row - row) > ROOM_FOR_FRIENDS,
    );
  // Nothing stands beside a home or just south of it, where it would hide the enemy.
  const inPlainSight = ({ column, row }: Plot) =>
    sketch.tilesOf(plot(column - 1, row, 3, 3)).every((tile) => !sketch.solid[tile]);
  const homes = sketch.cells().filter(inPlainSight).filter(isQuiet).map(tileOf);

  return sketch.finish({
    entrance: tileOf(entrance),
    doorstep: tileOf(doorstep),
    door: sketch.footOf(hall),
    friends: friends.map(tileOf),
    homes: sketch.spreadHomes(tileOf(entrance), homes, WANDERERS_ON_ISLAND),
  });
}
