import type { Random } from '../../../rules/random';
import { MapSketch } from '../../../rules/walking/map-sketch';
import type { TileMap } from '../../../rules/walking/tile-map';
import { digCaves, plotAt, type Place } from './caves';
import { furnishChambers, raiseGreatCrystal } from './chambers';
import { WANDERERS } from './enemies';
import { dressCaves, sprite } from './scenery';

const WIDTH = 40;
const HEIGHT = 36;

export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  const tileOf = ({ column, row }: Place) => sketch.tile(column, row);
  const { mouth, hall, gate, sides, bends } = digCaves(sketch);

  const door = plotAt(gate, -2, -3, 4, 1);
  sketch.block(door);
  sketch.paint(plotAt(gate, -1, -2, 2, 2), 'path');
  sketch.keepClear(plotAt(gate, -3, -3, 6, 5));
  sketch.paint(plotAt(mouth, -1, 0, 2, 2), 'path');
  sketch.stand(sprite('lantern'), plotAt(mouth, 2, 2));
  sketch.keepClear(plotAt(mouth, -1, 1, 5, 3));

  raiseGreatCrystal(sketch, hall);
  const { friends, shrine } = furnishChambers(sketch, mouth, sides);
  dressCaves(sketch);

  const entrance = tileOf(plotAt(mouth, 0, 1));
  sketch.sealPockets(entrance);
  const haunts = [
    ...bends,
    ...sides.map((chamber) => plotAt(chamber, -chamber.outward, 1)),
    plotAt(hall, -4, 0),
    plotAt(hall, 3, 2),
  ];

  return sketch.finish({
    entrance,
    doorstep: tileOf(plotAt(gate, 0, -2)),
    door: sketch.footOf(door),
    shrine,
    friends: friends.map(tileOf),
    homes: sketch.spreadHomes(entrance, haunts.map(tileOf), WANDERERS.length),
  });
}
