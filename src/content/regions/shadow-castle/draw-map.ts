import type { Random } from '../../../rules/random';
import { MapSketch, type Plot } from '../../../rules/walking/map-sketch';
import { stepsFrom } from '../../../rules/walking/routes';
import type { TileMap } from '../../../rules/walking/tile-map';
import { decorateFloor, dressWalls, furnish, hangPictures } from './furnish';
import { buildHalls, middleOf, type Halls } from './halls';
import { KITCHEN, LIBRARY } from './room-plans';

const WIDTH = 38;
const HEIGHT = 34;

/** One enemy to each wing room, and four along the way from the foyer to the tower. */
function chooseHomes(sketch: MapSketch, { foyer, greatHall, towerHall, wings }: Halls): number[] {
  const { random } = sketch;
  const [hallSide, towerSide] = random.chance(0.5) ? [2, 7] : [7, 2];
  const haunts: Plot[] = [
    ...wings.map(middleOf),
    { ...middleOf(foyer), row: foyer.row - 3, height: 1 },
    { column: greatHall.column + hallSide, row: greatHall.row + 2, width: 1, height: 2 },
    { ...middleOf(towerHall), row: greatHall.row - 3, height: 1 },
    { ...middleOf(towerHall), column: towerHall.column + towerSide, width: 1 },
  ];
  return haunts.map((haunt) => random.pick(sketch.tilesOf(haunt)));
}

export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  const halls = buildHalls(sketch);
  const { foyer, greatHall, towerHall, wings } = halls;
  const rooms = [foyer, greatHall, towerHall, ...wings];

  const tower = { column: towerHall.column + 3, row: towerHall.row, width: 4, height: 1 };
  sketch.block(tower);
  sketch.stand('shadow-castle/minus-machine', { ...middleOf(greatHall), height: 1 });
  const shrine = sketch.raiseShrine('shadow-castle/shrine', { column: foyer.column + 7, row: foyer.row });

  dressWalls(sketch);
  const friendsOf = new Map(rooms.map((room) => [room.plan, furnish(sketch, room)]));
  for (const room of rooms) {
    hangPictures(sketch, room);
    decorateFloor(sketch, room);
  }

  const entrance = sketch.tile(foyer.column + 5, foyer.row + 5);
  const steps = stepsFrom(sketch, entrance);
  const stepsTo = (tile: number) => steps.get(tile) ?? 0;

  return sketch.finish({
    entrance,
    doorstep: sketch.tile(tower.column + 1, tower.row + 1),
    door: sketch.footOf(tower),
    shrine,
    friends: [foyer.plan, LIBRARY, KITCHEN].flatMap((plan) => friendsOf.get(plan) ?? []),
    homes: chooseHomes(sketch, halls).sort((a, b) => stepsTo(a) - stepsTo(b)),
  });
}
