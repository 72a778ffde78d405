import type { Random } from '../../../rules/random';
import { MapSketch } from '../../../rules/walking/map-sketch';
import type { TileMap } from '../../../rules/walking/tile-map';
import { plot } from '../../regions/plots';
import { reserve, settle } from '../settle';
import { crease, foldAcross, joinBridges, layDiamond } from './folds';
import { dressIsle } from './scenery';

const SIDE = 40;
const MIDDLE = SIDE / 2;
const PALACE = plot(MIDDLE - 2, 5, 4, 3);
const MILL = plot(MIDDLE - 2, 18, 4, 2);
const ENTRANCE = plot(MIDDLE, 34);
/** The row of each terrace's path. */
const [HIGH_ROAD, MILL_ROAD, LOW_ROAD] = [8, 20, 31];

/** A square of paper with its corners folded in. A zigzag river and a zigzag ridge part it into three terraces. */
export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(SIDE, SIDE, random);
  crease(sketch);
  for (const cell of sketch.cells()) {
    const [across, down] = [Math.abs(cell.column + 0.5 - MIDDLE), Math.abs(cell.row + 0.5 - MIDDLE)];
    if (Math.max(across, down) > 17 || across + down > 27) sketch.paint(cell, 'water');
    else if (cell.row < PALACE.row) sketch.paint(cell, 'wall');
  }

  const shift = random.int(0, 7);
  const stairs = foldAcross(sketch, 'wall', 11, 2, shift);
  const bridges = foldAcross(sketch, 'water', 23, 3, shift);
  joinBridges(sketch, stairs, HIGH_ROAD);
  joinBridges(sketch, [...stairs, ...bridges], MILL_ROAD);
  joinBridges(sketch, bridges, LOW_ROAD);
  layDiamond(sketch, MIDDLE, MILL_ROAD, 4);
  layDiamond(sketch, MIDDLE, LOW_ROAD + 2, 4);

  const side = () => random.pick([-4, 3]);
  const friends = [
    plot(MIDDLE - 2, ENTRANCE.row),
    plot(MIDDLE + side(), MILL_ROAD - 1),
    plot(MIDDLE + side(), HIGH_ROAD - 1),
  ];
  const places = { entrance: ENTRANCE, hall: PALACE, friends };
  reserve(sketch, places);
  sketch.stand('origami-isle/pinwheel-mill', MILL);
  sketch.keepClear(plot(MILL.column, MILL.row - 4, MILL.width, 4));
  dressIsle(sketch);
  return settle(sketch, places);
}
