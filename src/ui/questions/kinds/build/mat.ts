// Where base-ten blocks lie in a column of the mat.
import type { Point } from '../../../../rules/point';
import type { Worth } from '../../../../rules/questions/kinds/build/blocks';
import { range } from '../../../../rules/questions/whole-numbers';
import { indexes, type Size } from '../../figures/parts/drawing';

/** The middle of each block, and the room that they take, counted in cubes. Fives stand apart, to be seen at a glance. */
function arrange(worth: Worth, count: number, room: Size): Size & { spots: Point[] } {
  const fives = (index: number, pitch: number) => index * pitch + Math.floor(index / 5) * 0.6;
  const spots = indexes(count).map((index): Point => {
    if (worth === 100) {
      // Flats lie in a fan, which spreads as far as there is room.
      const spread = (side: number, most: number) => Math.min(most, (side - 10) / Math.max(1, count - 1));
      return {
        x: 5 + index * Math.max(Math.min(1.3, 4.5 / count), spread(room.width, 10.6)),
        y: 5 + index * Math.max(0.25, spread(room.height, 0.9)),
      };
    }
    if (worth === 1) {
      const column = Math.floor(index / 5);
      return { x: 0.5 + column * 1.9 + Math.floor(column / 2), y: 8.5 - (index % 5) * 1.8 };
    }
    const inOneRow = fives(count - 1, 1.35) + 1 <= room.width;
    return {
      x: 0.5 + fives(inOneRow ? index : index % 10, 1.35),
      y: 5 + (inOneRow || index < 10 ? 0 : 10.7),
    };
  });
  const reach = (side: keyof Point, half: number) => Math.max(0, ...spots.map((spot) => spot[side] + half));
  return {
    spots,
    width: reach('x', worth === 100 ? 5 : 0.5),
    height: Math.max(10, reach('y', worth === 1 ? 0.5 : 5)),
  };
}

/** One size of cube for the whole mat, the largest that fits, so that ten cubes are always as long as a rod. */
export function layOutMat(columns: readonly Worth[], piles: readonly number[], room: Size) {
  const arranged = (unit: number) =>
    columns.map((worth, column) =>
      arrange(worth, piles[column] ?? 0, { width: room.width / unit, height: room.height / unit }),
    );
  const fits = (unit: number) =>
    arranged(unit).every(
      ({ width, height }) => width * unit <= room.width + 0.5 && height * unit <= room.height + 0.5,
    );
  const unit =
    range(3, 44)
      .map((halves) => halves / 2)
      .reverse()
      .find(fits) ?? 1.5;
  return {
    unit,
    spots: arranged(unit).map(({ spots, width, height }) =>
      spots.map(({ x, y }) => ({
        x: room.width / 2 + (x - width / 2) * unit,
        y: room.height / 2 + (y - height / 2) * unit,
      })),
    ),
  };
}
