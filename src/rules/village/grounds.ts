// The village as a map to walk: a street by the sea that never changes, and the child's plot below it.
import { MapSketch, type Plot } from '../walking/map-sketch';
import { createRandom } from '../random';
import { stepsFrom } from '../walking/routes';
import {
  centerOf,
  distance,
  lowest,
  openNeighbors,
  TILE,
  type Point,
  type TileMap,
} from '../walking/tile-map';
import type { Wanderer, World } from '../walking/world';
import type { Placed } from './layout';
import { cellsIn } from './plot';

export const STREET: Plot = { column: 3, row: 5, width: 34, height: 2 };

const onStreet = (column: number, width: number): Plot => ({ column, row: STREET.row - 1, width, height: 1 });

/** Nothing can be put on the street or tall enough to hide these, so they can always be seen and reached. */
export const PLACES = {
  shop: onStreet(15, 3),
  cat: onStreet(22, 1),
  keepsakes: onStreet(3, 12),
  trophies: onStreet(26, 11),
  exit: onStreet(23, 2),
};
export type Place = keyof typeof PLACES;

export const HOME = onStreet(18, 4);

/** The middle of the foot of what stands on `box`. */
export const footOf = ({ column, row, width, height }: Plot): Point => ({
  x: (column + width / 2) * TILE,
  y: (row + height - 0.3) * TILE,
});

/** How far a point is from the nearest part of a box. */
export function gapTo({ column, row, width, height }: Plot, { x, y }: Point): number {
  const outside = (at: number, from: number, size: number) =>
    Math.max(from * TILE - at, 0, at - (from + size) * TILE);
  return Math.hypot(outside(x, column, width), outside(y, row, height));
}

/** A child may fence a part off. That part is closed too, so that nobody is ever inside it. */
export function withThings(bare: TileMap, placed: readonly Placed[]): TileMap {
  const sketch = new MapSketch(bare.width, bare.height, createRandom(0));
  bare.solid.forEach((solid, tile) => (sketch.solid[tile] = solid));
  for (const { thing, box } of placed) if (thing.layer === 'standing') sketch.block(box);
  sketch.sealPockets(bare.entrance);
  return { ...bare, solid: sketch.solid };
}

/** Where Mimi goes to be by `box`: in front of it if she can, and otherwise as near as she can get. */
export function tileBy(map: TileMap, box: Plot): number {
  const front = { x: footOf(box).x, y: (box.row + box.height + 0.5) * TILE };
  const cost = (at: Point) => 10 * gapTo(box, at) + distance(at, front);
  return lowest(stepsFrom(map, map.entrance).keys(), (tile) => cost(centerOf(map, tile))) ?? map.entrance;
}

/** A tile for each of `count` friends to stay near, as far apart as the open parts of the plot and the street allow. */
export function homesFor(map: TileMap, plot: Plot, count: number): number[] {
  const open = [plot, STREET]
    .flatMap(cellsIn)
    .map(({ column, row }) => row * map.width + column)
    .filter((tile) => !map.solid[tile]);
  const taken = [centerOf(map, map.entrance)];
  const room = (tile: number) => Math.min(3 * TILE, ...taken.map((at) => distance(at, centerOf(map, tile))));
  return Array.from({ length: count }, () => {
    const home =
      lowest(open, (tile) => distance(centerOf(map, tile), centerOf(map, map.entrance)) / 100 - room(tile)) ??
      map.entrance;
    taken.push(centerOf(map, home));
    return home;
  });
}

/** A friend who is standing where Mimi is, or just in front of her, steps aside so as not to hide her. */
export function givingWay(friend: Wanderer, { map, position }: World): Wanderer {
  const hidden = { ...position, y: position.y + TILE / 3 };
  const gap = (tile: number) => distance(centerOf(map, tile), hidden);
  if (gap(friend.tile) > 0.8 * TILE || distance(friend.position, centerOf(map, friend.tile)) > 0)
    return friend;
  const tile = lowest(openNeighbors(map, friend.tile), (next) => -gap(next)) ?? friend.tile;
  return { ...friend, from: friend.tile, tile, home: tile };
}
