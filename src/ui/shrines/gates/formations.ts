import type { Point } from '../../../rules/point';
import { box, middleOf, type Box } from './layout';

export type Worth = 1 | 10 | 100;

/** A scarab's middle and its width. */
export interface Spot extends Point {
  size: number;
}

/** Up to this many, every scarab of a herd is drawn. */
const MOST_SINGLES = 100;

export const isBig = (herd: number) => herd > MOST_SINGLES;

export function scarabsOf(count: number, byPlace = isBig(count)): Worth[] {
  const many = (worth: Worth, times: number) => Array<Worth>(Math.floor(times)).fill(worth);
  return byPlace
    ? [...many(100, count / 100), ...many(10, (count % 100) / 10), ...many(1, count % 10)]
    : many(1, count);
}

/** The rows that let `count` scarabs be biggest in a box, up to `most`. A wider row must gain `gain` times in size. */
export function ranks(count: number, area: Box, most: number, gain = 1): Spot[] {
  let [across, size] = [1, 0];
  for (let tried = 1; tried <= count; tried++) {
    const fits = Math.min(most, area.width / tried, area.height / Math.ceil(count / tried));
    if (fits > size * gain) [across, size] = [tried, fits];
  }
  const { x, y } = middleOf(area);
  return Array.from({ length: count }, (_, at) => ({
    x: x + ((at % across) - (across - 1) / 2) * size,
    y: y + (Math.floor(at / across) - (Math.ceil(count / across) - 1) / 2) * size,
    size,
  }));
}

/** A huddle with no even rows, which would give the answer away. It is listed from left to right. */
export function huddle(count: number, area: Box, most: number): Spot[] {
  const middle = middleOf(area);
  for (let size = most; ; size *= 0.94) {
    const rows = Math.max(1, Math.floor(area.height / size - 0.2));
    const across = Math.max(1, Math.floor(area.width / size - 0.7));
    if (rows * across < count * 1.1) continue;
    const far = ({ x, y }: Point) => Math.hypot((x - middle.x) / area.width, (y - middle.y) / area.height);
    return Array.from({ length: rows * across }, (_, at) => {
      const row = Math.floor(at / across);
      return {
        x: middle.x + ((at % across) - across / 2 + 0.25 + (row % 2) / 2 + Math.sin(at * 7) / 11) * size,
        y: middle.y + (row - (rows - 1) / 2 + Math.sin(at * 5) / 11) * size,
        size: size * 0.92,
      };
    })
      .sort((a, b) => far(a) - far(b))
      .slice(0, count)
      .sort((a, b) => a.x - b.x);
  }
}

/** Side by side and all alike, in single file where there is room. Each keeps `head` pixels free for its number. */
export function lanesOf(count: number, each: number, area: Box, most: number, head: number) {
  const pitch = Math.min(area.width / count, most * Math.max(1.7, each / 4));
  const file = ranks(each, box(0, 0, pitch * 0.9 - 4, area.height - head - 6), most, 1.25);
  const [{ y: first = 0, size = 0 } = {}] = file;
  const height = head + 6 + (file.at(-1)?.y ?? 0) - first + size;
  return Array.from({ length: count }, (_, at) => {
    const lane = box(middleOf(area).x + (at - count / 2 + 0.05) * pitch, area.y, pitch * 0.9, height);
    const spots = file.map(({ x, y }) => ({
      x: lane.x + 2 + x,
      y: lane.y + head + y - first + size / 2,
      size,
    }));
    return { lane, spots };
  });
}
