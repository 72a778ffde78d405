import type { Random } from '../../../rules/random';
import { MapSketch } from '../../../rules/walking/map-sketch';
import type { TileMap } from '../../../rules/walking/tile-map';
import { plot, withMargin } from '../../regions/plots';
import { reserve, settle } from '../settle';
import { atHour, CENTER, layBridge, layOrbit, plotAt, raiseTerrace } from './rings';
import { dressTerraces, spriteOf } from './scenery';

const WIDTH = 42;
const HEIGHT = 45;
const DOME = plot(CENTER.x - 2, CENTER.y - 2, 4, 3);
const ORRERY = plot(CENTER.x - 2, CENTER.y + 17, 4, 1);
const ENTRANCE = plot(CENTER.x, ORRERY.row + 2);

/** A round terrace that swells from the outer ring, with a house. Gives the spot where a friend may stand. */
function raiseMoon(sketch: MapSketch, hour: number, instrument: string) {
  const middle = atHour(hour, 19);
  const { column, row } = plotAt(middle);
  raiseTerrace(sketch, middle, 0, 3.8);
  sketch.stand(spriteOf('dome-house'), plot(column - 2, row - 1, 2));
  sketch.stand(spriteOf(instrument), plot(column, row - 1, 2));
  sketch.keepClear(withMargin(plot(column - 2, row - 1, 4), 1));
  return plot(column, row + 1);
}

/** Two rings of terraces round the great dome, with the night sea between them and star bridges over it. */
export function drawMap(random: Random): TileMap {
  const sketch = new MapSketch(WIDTH, HEIGHT, random);
  sketch.paint(plot(0, 0, WIDTH, HEIGHT), 'water');
  raiseTerrace(sketch, CENTER, 0, 4.4);
  raiseTerrace(sketch, CENTER, 6.8, 10.8);
  raiseTerrace(sketch, CENTER, 13.2, 17.2);
  raiseTerrace(sketch, atHour(6, 18), 0, 4.6);
  const [east, west] = [
    raiseMoon(sketch, random.pick([1.5, 4.3]), 'star-chart'),
    raiseMoon(sketch, random.pick([7.7, 10.5]), 'rocket'),
  ];

  for (const hour of [random.pick([3, 4.5]), random.pick([7.5, 9]), 12]) layBridge(sketch, hour, 12);
  layBridge(sketch, 6, 5.6);
  for (const radius of [8.8, 15.2]) layOrbit(sketch, radius);
  sketch.stand(spriteOf('orrery'), ORRERY);
  sketch.keepClear(plot(ORRERY.column - 1, ORRERY.row - 4, 6, 7));

  const friends = [plot(ENTRANCE.column - 2, ENTRANCE.row), east, west];
  const places = { entrance: ENTRANCE, hall: DOME, friends };
  reserve(sketch, places);
  dressTerraces(sketch);
  return settle(sketch, places);
}
