import type { Random } from '../../../rules/random';
import { MapSketch, type Plot } from '../../../rules/walking/map-sketch';
import type { TileMap } from '../../../rules/walking/tile-map';
import { WANDERERS } from './enemies';
import { layLanes } from './lanes';
import { buildCottages, digPond, plantGardens, plantWoods, scatterNature } from './scenery';

const WIDTH = 38;
const HEIGHT = 36;
/** The row that the Baron's barn stands on. */
const DOOR_ROW = 6;

const cell = (column: number, row: number): Plot => ({ column, row, width: 1, height: 1 });

export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  const { west, middle, east, north, center, south, square } = layLanes(sketch, DOOR_ROW);

  const barn = { column: middle - 1, row: DOOR_ROW - 2, width: 4, height: 3 };
  sketch.block(barn);
  plantWoods(sketch, DOOR_ROW);

  // The pond and the windmill take opposite corners of the ring.
  const pondIsWest = random.chance(0.5);
  const [pondFrom, pondTo] = pondIsWest ? [west + 3, middle - 2] : [middle + 4, east - 1];
  digPond(sketch, {
    column: pondFrom,
    row: center + 3,
    width: pondTo - pondFrom,
    height: south - center - 4,
  });
  const windmill = { column: pondIsWest ? middle + 5 : middle - 6, row: center - 3, width: 3, height: 2 };
  sketch.stand('sunny-village/windmill', windmill);
  sketch.keepClear({ ...windmill, row: windmill.row - 3, height: 6 });

  sketch.stand('sunny-village/well', { column: middle, row: center, width: 2, height: 1 });
  const stallColumn = pondIsWest ? square.column : square.column + square.width - 2;
  sketch.stand('sunny-village/market-stall', {
    column: stallColumn,
    row: square.row - 1,
    width: 2,
    height: 1,
  });
  for (const column of [middle - 1, middle + 2])
    sketch.stand('sunny-village/lamp-post', cell(column, north - 1));

  const friends = [
    cell(middle - 1, HEIGHT - 5),
    cell(stallColumn + (pondIsWest ? 0 : 1), square.row),
    cell(middle + 2, north + 3),
  ];
  for (const friend of friends) {
    sketch.block(friend);
    sketch.keepClear({ column: friend.column - 1, row: friend.row - 1, width: 3, height: 4 });
  }

  const shrine = sketch.raiseShrine('sunny-village/shrine', cell(middle + 3, HEIGHT - 5));
  buildCottages(sketch, 9);
  plantGardens(sketch, 3);
  scatterNature(sketch);

  const entrance = sketch.tile(middle + 1, HEIGHT - 5);
  sketch.sealPockets(entrance);
  const farFromFriends = ({ column, row }: Plot) =>
    friends.every((friend) => Math.hypot(friend.column - column, friend.row - row) > 3.5);
  const lanes = sketch
    .cells()
    .filter((lane) => lane.row >= north && farFromFriends(lane))
    .map(({ column, row }) => sketch.tile(column, row))
    .filter((tile) => sketch.ground[tile] === 'path');

  return sketch.finish({
    entrance,
    doorstep: sketch.tile(middle, DOOR_ROW + 1),
    door: sketch.footOf(barn),
    shrine,
    friends: friends.map(({ column, row }) => sketch.tile(column, row)),
    homes: sketch.spreadHomes(entrance, lanes, WANDERERS.length),
  });
}
