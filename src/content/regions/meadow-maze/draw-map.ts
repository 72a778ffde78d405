import type { Random } from '../../../rules/random';
import { MapSketch, type Plot } from '../../../rules/walking/map-sketch';
import { findRoute } from '../../../rules/walking/routes';
import type { TileMap } from '../../../rules/walking/tile-map';
import { beeYard, laySteppingStones, lilyPond, teaGarden, topiaryGarden } from './clearings';
import { WANDERERS } from './enemies';
import { chainHomes } from './homes';
import { GROUNDS, growMaze, grown, laneMiddles, lawnOf, ROOMS, spot } from './maze';
import { clipTopiary, dressHedges, fillCorners, plantOutskirts, sowWildflowers } from './scenery';

const WIDTH = GROUNDS.width + 2 * GROUNDS.column;
const HEIGHT = GROUNDS.row + GROUNDS.height + 3;

const middleOf = ({ column, row, width, height }: Plot) =>
  spot(column + (width - 1) / 2, row + (height - 1) / 2);

const DOOR_COURT = lawnOf(3, 0, 3, 1);
const FOUNTAIN_COURT = lawnOf(3, 2, 3, 2);
const ENTRANCE_COURT = lawnOf(3, ROOMS.down - 1, 3, 1);
/** Always open, so that the first thing a child sees is a way in. */
const GATEWAY = lawnOf(4, ROOMS.down - 2, 1, 2);

const FOUNTAIN = middleOf(FOUNTAIN_COURT);
const ENTRANCE = middleOf(ENTRANCE_COURT);
const SHRINE = spot(FOUNTAIN.column - 4, FOUNTAIN.row - 1);
const DOORSTEP = spot(ENTRANCE.column, GROUNDS.row);
const COUNTS_TREE = spot(DOORSTEP.column - 1, DOORSTEP.row - 2, 3, 2);

/** A clearing in each quarter of the maze, in any order. */
function planGardens(random: Random) {
  const [beesWest, beesNorth, teaWest] = [random.chance(0.5), random.chance(0.5), random.chance(0.5)];
  const quarter = (west: boolean, north: boolean) =>
    lawnOf((west ? 0 : 6) + random.int(0, 1), (north ? 0 : 4) + random.int(0, 1), 2, 2);
  return {
    bees: quarter(beesWest, beesNorth),
    topiary: quarter(!beesWest, beesNorth),
    tea: quarter(teaWest, !beesNorth),
    pond: quarter(!teaWest, !beesNorth),
  };
}

function furnishCourts(sketch: MapSketch): void {
  sketch.paint(spot(FOUNTAIN.column - 4, FOUNTAIN.row - 2, 9, 5), 'path');
  sketch.stand('meadow-maze/fountain', grown(FOUNTAIN, 1));
  for (const side of [-3, 3]) sketch.stand('meadow-maze/lupines', spot(DOORSTEP.column + side, DOORSTEP.row));
  sketch.paint(spot(DOORSTEP.column - 1, DOORSTEP.row, 3, 2), 'path');
  sketch.paint(grown(ENTRANCE, 1), 'path');
  sketch.stand('meadow-maze/wheelbarrow', spot(ENTRANCE.column - 3, ENTRANCE.row + 1));
  sketch.stand('meadow-maze/tulip-bed', spot(ENTRANCE.column + 2, ENTRANCE.row + 1, 2));
}

export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  const tileOf = ({ column, row }: Plot) => sketch.tile(column, row);
  const gardens = planGardens(random);
  growMaze(sketch, [DOOR_COURT, FOUNTAIN_COURT, ENTRANCE_COURT, GATEWAY, ...Object.values(gardens)]);

  furnishCourts(sketch);
  const shrine = sketch.raiseShrine('meadow-maze/shrine', SHRINE);
  beeYard(sketch, middleOf(gardens.bees));
  topiaryGarden(sketch, middleOf(gardens.topiary));
  teaGarden(sketch, middleOf(gardens.tea));
  lilyPond(sketch, middleOf(gardens.pond));

  const hives = middleOf(gardens.bees);
  const friends = [
    spot(ENTRANCE.column - 2, ENTRANCE.row + 1),
    spot(FOUNTAIN.column + 2, FOUNTAIN.row + 1),
    spot(hives.column, hives.row + 1),
  ];
  for (const friend of friends) sketch.block(friend);

  // The pink path goes by way of the fountain, so a child who follows it cannot get lost.
  const lanes = laneMiddles(sketch);
  const pave = (from: Plot, to: Plot) => {
    for (const tile of findRoute(lanes, tileOf(from), tileOf(to), new Set())) sketch.ground[tile] = 'path';
  };
  pave(ENTRANCE, spot(FOUNTAIN.column, FOUNTAIN.row + 2));
  pave(spot(FOUNTAIN.column, FOUNTAIN.row - 2), DOORSTEP);

  clipTopiary(sketch);
  for (const plot of [grown(COUNTS_TREE, 1), DOOR_COURT, ENTRANCE_COURT, ...Object.values(gardens)])
    sketch.keepClear(plot);
  fillCorners(sketch);
  plantOutskirts(sketch);
  sketch.sealPockets(tileOf(ENTRANCE));
  sowWildflowers(sketch);
  for (const garden of Object.values(gardens)) laySteppingStones(sketch, middleOf(garden));
  dressHedges(sketch);

  const isQuiet = ({ column, row }: Plot) =>
    [...friends, DOORSTEP, SHRINE].every((busy) => Math.hypot(busy.column - column, busy.row - row) > 3.5);
  const quietLanes = sketch
    .cells()
    .filter((cell) => !lanes.solid[tileOf(cell)] && isQuiet(cell))
    .map(tileOf);

  return sketch.finish({
    entrance: tileOf(ENTRANCE),
    doorstep: tileOf(DOORSTEP),
    // The tree's roots reach a little past the hedge, to cover its shadow.
    door: sketch.footOf({ ...COUNTS_TREE, row: COUNTS_TREE.row + 0.5 }),
    shrine,
    friends: friends.map(tileOf),
    homes: chainHomes(lanes, tileOf(ENTRANCE), random.shuffle(quietLanes), WANDERERS.length),
  });
}
