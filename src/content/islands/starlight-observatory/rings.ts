import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE, type Point } from '../../../rules/walking/tile-map';
import { plot, reach, withMargin } from '../../regions/plots';

export const CENTER = { x: 21, y: 20 };
const HALF_A_BRIDGE = 1.15;

/** The point `radius` tiles from the center, at an hour of a clock's face. */
export function atHour(hour: number, radius: number): Point {
  const angle = (hour * Math.PI) / 6;
  return { x: CENTER.x + radius * Math.sin(angle), y: CENTER.y - radius * Math.cos(angle) };
}

export const plotAt = ({ x, y }: Point) => plot(Math.floor(x), Math.floor(y));

function ring(sketch: MapSketch, middle: Point, inner: number, outer: number): Plot[] {
  return sketch.cellsOf(withMargin(plotAt(middle), Math.ceil(outer))).filter((cell) => {
    const radius = reach({ ...middle, across: 1, down: 1 }, cell);
    return radius >= inner && radius < outer;
  });
}

export function raiseTerrace(sketch: MapSketch, middle: Point, inner: number, outer: number): void {
  for (const cell of ring(sketch, middle, inner, outer)) sketch.paint(cell, 'plain');
}

/** Placed between tiles, so that a line of them curves. A flat picture hangs above its foot. */
function layStone(sketch: MapSketch, sprite: string, { x, y }: Point): void {
  sketch.props.push({ sprite, flat: true, x: Math.round(x * TILE), y: Math.round((y + 0.35) * TILE) });
}

/** Three stars on a beam of moonlight, over the gap that is `radius` tiles from the center. */
export function layBridge(sketch: MapSketch, hour: number, radius: number): void {
  for (let along = -2; along <= 2; along += 0.5) {
    const point = atHour(hour, radius + along);
    for (const cell of ring(sketch, point, 0, HALF_A_BRIDGE)) {
      if (sketch.solid[sketch.tile(cell.column, cell.row)]) sketch.paint(cell, 'path');
      sketch.keepClear(withMargin(cell, 1));
    }
    if ([-1, 0, 1].includes(along)) layStone(sketch, 'starlight-observatory/star-step', point);
  }
}

/** Stepping stones all the way round a ring, about a tile apart. */
export function layOrbit(sketch: MapSketch, radius: number): void {
  const stones = Math.round(6 * radius);
  for (let stone = 0; stone < stones; stone++) {
    const point = atHour((12 * stone) / stones, radius);
    layStone(sketch, 'starlight-observatory/orbit-stone', point);
    sketch.keepClear(plotAt(point));
  }
}
