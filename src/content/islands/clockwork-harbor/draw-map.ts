import type { Random } from '../../../rules/random';
import { MapSketch, type Plot } from '../../../rules/walking/map-sketch';
import type { TileMap } from '../../../rules/walking/tile-map';
import { plot, withMargin } from '../../regions/plots';
import { settle } from '../settle';
import { DISTRICTS, dressWater, furnish, lineWithHouses, spriteOf, SQUARE } from './districts';
import { buildBridges, CANAL, layPlanks, QUAY_HEIGHT, raiseQuays } from './quays';

const WIDTH = 40;
const HEIGHT = 33;
const MIDDLE = WIDTH / 2;
const NORTH = 5;
const SOUTH = NORTH + QUAY_HEIGHT + CANAL;
const SHORE = SOUTH + QUAY_HEIGHT;
const TOWER = plot(MIDDLE - 2, NORTH, 4, 3);
const DOORSTEP = plot(MIDDLE - 1, NORTH + 3);
const ROSE = plot(MIDDLE - 1, NORTH + 5, 2, 2);
const WHALE = plot(MIDDLE - 2, SOUTH + 4, 4, 2);
const ENTRANCE = plot(MIDDLE, SHORE + 1);

/** Mimi lands at the middle pier. A ship lies at one of the others, and the lighthouse ends the third. */
function buildPiers(sketch: MapSketch): Plot[] {
  const { random } = sketch;
  const [cargo = 0, beacon = 0] = random.shuffle([random.int(7, 9), WIDTH - random.int(9, 11)]);
  layPlanks(sketch, plot(MIDDLE - 1, SHORE, 3, 5));
  layPlanks(sketch, plot(cargo, SHORE, 2, random.int(4, 6)));
  layPlanks(sketch, plot(beacon, SHORE, 2, 3));
  layPlanks(sketch, plot(beacon - 1, SHORE + 3, 5, 3));

  const berths = [
    plot(MIDDLE + 2, SHORE + 2, 4, 2),
    plot(cargo + 2, SHORE + 2, 4, 2),
    plot(MIDDLE - 4, SHORE + 3, 3),
  ];
  for (const berth of berths) sketch.stand(spriteOf(berth.width > 3 ? 'cargo-ship' : 'tugboat'), berth);
  sketch.stand(spriteOf('beacon'), plot(beacon + 2, SHORE + 3, 2, 2));
  for (const column of [MIDDLE - 1, MIDDLE + 1]) sketch.stand(spriteOf('bollard'), plot(column, SHORE + 4));
  return berths;
}

/** Six quays with canals between them, bridges over those, and piers on the sea side. */
export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  sketch.paint(plot(0, 0, WIDTH, HEIGHT), 'water');
  const [north, south] = [raiseQuays(sketch, NORTH), raiseQuays(sketch, SOUTH)];
  buildBridges(sketch, north, south);
  const berths = buildPiers(sketch);

  sketch.block(TOWER);
  sketch.keepClear(plot(TOWER.column, DOORSTEP.row, TOWER.width, QUAY_HEIGHT - TOWER.height));
  sketch.props.push({ sprite: spriteOf('compass-rose'), flat: true, ...sketch.footOf(ROSE) });
  sketch.stand(spriteOf('wind-up-whale'), WHALE);
  sketch.keepClear(withMargin(WHALE, 2));

  const sides = random.shuffle([north[0], north[2], south[0], south[2]]);
  const [market = south[0]] = sides;
  const friends = [
    plot(MIDDLE - 1, SHORE),
    plot(market.column + 4, market.row + 3),
    plot(MIDDLE + random.pick([-3, 2]), DOORSTEP.row + 2),
  ];
  for (const friend of friends) {
    sketch.block(friend);
    sketch.keepClear(plot(friend.column - 1, friend.row - 1, 3, 4));
  }

  [...sides, north[1], south[1]].forEach((quay, index) => {
    const district = DISTRICTS[index] ?? SQUARE;
    lineWithHouses(sketch, quay, district);
    furnish(sketch, quay, district, ROSE);
  });
  dressWater(sketch, berths);

  return settle(sketch, { entrance: ENTRANCE, hall: TOWER, friends });
}
