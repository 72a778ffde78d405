import type { Point } from '../../../rules/point';
import type { Room } from '../../../rules/shrines/gates/room';

/** In pixels of the room. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const styleOf = ({ x, y, width, height }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** A smaller room, such as one that is hidden, would leave the herd no yard. */
const LEAST = { width: 280, height: 220 };

export type Layout = ReturnType<typeof layOut>;

/**
 * From the top: the road with the herd's banner, the gates and the door; the terrace with their plates; the yard;
 * and the rug with the pieces, which gives its room to the lanes after Go. Stop 0 on the road is the banner.
 */
export function layOut({ gates, tray }: Room, givenWidth: number, givenHeight: number) {
  const [width, height] = [Math.max(givenWidth, LEAST.width), Math.max(givenHeight, LEAST.height)];
  const stops = gates.length + 2;
  const isTall = height > width * 0.9;
  const unit = Math.min(width / (stops + 0.9), height * (isTall ? 0.165 : 0.19));
  const text = Math.max(18, unit * 0.24);
  const pitch = Math.min((width - unit * 1.3 - 12) / (stops - 1), unit * 2.7);
  const middle = (stop: number) => width / 2 + (stop - (stops - 1) / 2) * pitch - unit * 0.07;
  const ground = unit * 1.68;

  const plateWidth = Math.min(pitch - 8, unit * 1.34);
  const isShort = height < 400;
  const terrace = box(3, ground, width - 6, unit * 0.62 + (isShort ? 0 : text) + 13);
  const top = ground + terrace.height + 6;

  const rows = isTall && tray.length > 6 ? 2 : 1;
  const across = Math.ceil(tray.length / rows);
  const cell = Math.min((width - 24) / across, unit * 0.98);
  const rug = box(
    (width - across * cell) / 2 - 10,
    height - rows * cell - 12,
    across * cell + 20,
    rows * cell + 10,
  );

  return {
    /** A plate's number stands beside it, not under it. */
    isShort,
    unit,
    text,
    terrace,
    rug,
    /** On the ground, halfway to the next stop. */
    between: (stop: number): Point => ({ x: middle(stop + 0.5), y: ground }),
    door: box(middle(stops - 1) - unit * 0.6, ground - unit * 1.6, unit * 1.2, unit * 1.6),
    yard: box(8, top, width - 16, rug.y - top - 4),
    lanes: box(6, top, width - 12, height - top - text * 2),
    stop: (stop: number) => box(middle(stop) - unit / 2, ground - unit, unit, unit),
    /** Where scarabs go in and come out. */
    mouth: (stop: number): Point => ({ x: middle(stop), y: ground - unit * 0.14 }),
    plate: (stop: number) => box(middle(stop) - plateWidth / 2, ground + 7, plateWidth, unit * 0.62),
    onRug(at: number): Box {
      const row = Math.floor(at / across);
      const inRow = Math.min(across, tray.length - row * across);
      const x = width / 2 + ((at % across) - inRow / 2) * cell;
      return box(x + cell * 0.06, rug.y + 5 + (row + 0.06) * cell, cell * 0.88, cell * 0.88);
    },
  };
}
