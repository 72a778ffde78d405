import type { Random } from '../../../rules/random';
import { MapSketch } from '../../../rules/walking/map-sketch';
import { centerOf, distance, TILE, type TileMap } from '../../../rules/walking/tile-map';
import { WANDERERS } from './enemies';
import { fillOasis, layTrail, raiseLedge } from './land';
import { build, CAMP, CARAVAN_STOP, DIG, flankPyramid, OUTPOST, TEMPLE } from './places';
import { plot, reach, withMargin } from '../plots';
import { heapDunes, plantShore, scatterSand, strewSand } from './scenery';

const WIDTH = 38;
const HEIGHT = 34;
const MIDDLE = WIDTH / 2;
const DOORSTEP = plot(MIDDLE - 1, 7);
const ENTRANCE = plot(MIDDLE, 28);
const PYRAMID = plot(MIDDLE - 2, 4, 4, 3);
const FOUNTAIN = plot(MIDDLE - 2, 15, 4, 2);
const BASIN = { x: MIDDLE, y: 18.2, across: 16.2, down: 12.8 };
const ROOM_FOR_FRIENDS = 3.5 * TILE;

/** A ring of flagstones round an oasis, with camps on one side of it and ruins on the other. */
export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  raiseLedge(sketch, BASIN, plot(MIDDLE - 5, DOORSTEP.row - 2, 10, 3));
  // The ledge's face hangs over the back of the court.
  sketch.block(plot(MIDDLE - 5, DOORSTEP.row - 2, 10));
  sketch.block(PYRAMID);
  flankPyramid(sketch, DOORSTEP);

  const pool = { x: MIDDLE, y: 18.6, across: 3.8 + random.next() * 0.8, down: 2.7 };
  fillOasis(sketch, pool);
  sketch.stand('desert-dunes/cat-fountain', FOUNTAIN);
  const ring = { ...pool, across: pool.across + 4.6, down: 7 };
  layTrail(sketch, ring, DOORSTEP.row, ENTRANCE.row);

  const [campSide, ruinSide] = random.chance(0.5) ? [6, 27] : [27, 6];
  const temple = plot(ruinSide, random.int(9, 10));
  build(sketch, CARAVAN_STOP, plot(ENTRANCE.column - 4, ENTRANCE.row));
  build(sketch, TEMPLE, temple);
  build(sketch, OUTPOST, plot(campSide, random.int(9, 10)));
  build(sketch, CAMP, plot(campSide, 25));
  build(sketch, DIG, plot(ruinSide, random.int(25, 26)));
  const shrine = sketch.raiseShrine('desert-dunes/shrine', plot(ENTRANCE.column + 3, ENTRANCE.row));

  const friends = [
    plot(MIDDLE - 2, ENTRANCE.row),
    plot(MIDDLE + random.pick([-2, 1]), 21),
    plot(temple.column + 3, temple.row + 1),
  ];
  const views = friends.map(({ column, row }) => plot(column - 1, row - 1, 3, 4));
  for (const friend of friends) sketch.block(friend);
  for (const view of views) sketch.keepClear(view);

  const cells = random.shuffle(sketch.cells());
  const inView = [...views, withMargin(FOUNTAIN, 1)].flatMap((view) => sketch.tilesOf(view));
  plantShore(sketch, cells, new Set(inView));
  // Nothing may seem to grow out of the pyramid's tip.
  const tip = sketch.tilesOf(withMargin(PYRAMID, 1));
  heapDunes(sketch, cells, new Set(tip));
  scatterSand(sketch, cells);
  strewSand(sketch, cells);

  const entrance = sketch.tile(ENTRANCE.column, ENTRANCE.row);
  const doorstep = sketch.tile(DOORSTEP.column, DOORSTEP.row);
  sketch.sealPockets(entrance);
  const friendTiles = friends.map(({ column, row }) => sketch.tile(column, row));
  const isQuiet = (tile: number) =>
    [...friendTiles, doorstep, shrine.doorstep].every(
      (spot) => distance(centerOf(sketch, spot), centerOf(sketch, tile)) > ROOM_FOR_FRIENDS,
    );
  const nearTrail = cells
    .filter((cell) => Math.abs(reach(ring, cell) - 1.15) < 0.25)
    // Nothing stands just south of a home, where it would hide the enemy.
    .filter(({ column, row }) => !sketch.tilesOf(plot(column, row, 1, 3)).some((tile) => sketch.solid[tile]))
    .map(({ column, row }) => sketch.tile(column, row));

  return sketch.finish({
    entrance,
    doorstep,
    door: sketch.footOf(PYRAMID),
    shrine,
    friends: friendTiles,
    homes: sketch.spreadHomes(entrance, nearTrail.filter(isQuiet), WANDERERS.length),
  });
}
