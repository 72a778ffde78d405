// Where the tray, the plates and their counters lie.

import type { Point } from '../../../../rules/point';
import { type Box, indexes, type Size } from '../../figures/parts/drawing';

/** The largest square cells, up to `most`, for `count` things in a box, in rows of one of the given lengths. */
function inRows(count: number, box: Box, lengths: number[], most: number) {
  const cellFor = (across: number) =>
    Math.min(box.width / across, box.height / Math.ceil(count / across), most);
  const across = lengths.reduce((best, length) => (cellFor(length) > cellFor(best) ? length : best));
  const [cell, down] = [cellFor(across), Math.ceil(count / across)];
  const middleOf = (index: number): Point => ({
    x: box.x + box.width / 2 + ((index % across) + 0.5 - Math.min(count, across) / 2) * cell,
    y: box.y + box.height / 2 + (Math.floor(index / across) + 0.5 - down / 2) * cell,
  });
  return { cell, middleOf };
}

/** The tray's rows are fives or tens whatever the divisor is, so that they do not do the dividing. */
export function layOutTable(total: number, plates: number, { width, height }: Size) {
  const beside = width > 1.7 * height;
  const tall = Math.min(height - 4, width * (total > 20 ? 0.5 : 0.3));
  const tray = beside
    ? { x: 2, y: (height - tall) / 2, width: width * 0.3, height: tall }
    : { x: 2, y: 2, width: width - 4, height: height * (total > 20 ? 0.36 : 0.28) };
  const cloth = beside
    ? { x: tray.width + 8, y: 0, width: width - tray.width - 8, height }
    : { x: 0, y: tray.height + 8, width, height: height - tray.height - 8 };
  const inside = { x: tray.x + 7, y: tray.y + 6, width: tray.width - 14, height: tray.height - 12 };
  return {
    tray,
    heap: inRows(total, inside, [10, 5, 15, 20], 46),
    plates: inRows(
      plates,
      cloth,
      [1, 2, 3].map((rows) => Math.ceil(plates / rows)),
      170,
    ),
  };
}

function ring(count: number, reach: number): Point[] {
  return indexes(count).map((index) => {
    const angle = (2 * Math.PI * index) / count - Math.PI * (count % 2 ? 0.5 : 0.5 + 1 / count);
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
}

/** Counters of radius 1 in a ring, or two, around 0, 0, and how far they reach. */
export function onPlate(count: number): { spots: Point[]; reach: number } {
  const inner = count < 7 ? 0 : count < 10 ? 1 : count < 11 ? 2 : 3;
  const tight = (counters: number) => (counters < 2 ? 0 : 1.08 / Math.sin(Math.PI / counters));
  const reach = Math.max(tight(count - inner), inner > 0 ? tight(inner) + 2.1 : 0);
  return { spots: [...ring(count - inner, reach), ...ring(inner, tight(inner))], reach: reach + 1 };
}
