// The shapes of bars and circles, and of their parts.
import type { Point } from '../../../../rules/point';
import { range } from '../../../../rules/questions/whole-numbers';
import type { Size } from '../../figures/parts/drawing';

export interface Whole {
  /** Where its 0, 0 lies on the board. */
  middle: Point;
  outline: string;
  /** One of `parts` equal parts, and a point well inside it. */
  partOf(part: number, parts: number): { path: string; inside: Point };
}

/** The width of the wooden rim around a whole. */
export const CRUST = 7;

/** Nearly square, so that the parts at the ends are as large as the others. */
const CORNER = 6;

function barPath(left: number, right: number, half: number, [roundsLeft, roundsRight]: boolean[]): string {
  const [l, r] = [roundsLeft ? CORNER : 0, roundsRight ? CORNER : 0];
  return `M${left + l} ${-half}H${right - r}q${r} 0 ${r} ${r}V${half - r}q0 ${r} ${-r} ${r}H${left + l}q${-l} 0 ${-l} ${-l}V${l - half}q0 ${-l} ${l} ${-l}z`;
}

/** One under another, or in two columns where that would make them thin. */
export function bars(count: number, { width, height }: Size): Whole[] {
  const across = count > 2 && height / count < 40 && width > 2.5 * height ? 2 : 1;
  const down = Math.ceil(count / across);
  const [pitch, long] = [Math.min(height / down, 40 + width / 6), Math.min(width / across, 760)];
  const [length, half] = [long - 2 * CRUST - 4, Math.max(pitch * 0.3, pitch / 2 - CRUST - 4)];
  return range(0, count - 1).map((whole) => ({
    middle: {
      x: width / 2 + ((whole % across) + 0.5 - across / 2) * long,
      y: height / 2 + (Math.floor(whole / across) + 0.5 - down / 2) * pitch - 1,
    },
    outline: barPath(-length / 2, length / 2, half, [true, true]),
    partOf(part, parts) {
      const edge = (at: number) => length * (at / parts - 0.5);
      const path = barPath(edge(part), edge(part + 1), half, [part === 0, part === parts - 1]);
      return { path, inside: { x: edge(part + 0.5), y: 0 } };
    },
  }));
}

/** The middles and the side of the largest squares that fit. */
export function squares(count: number, { width, height }: Size) {
  const sideFor = (across: number) => Math.min(width / across, height / Math.ceil(count / across));
  const across = sideFor(count) >= sideFor(Math.ceil(count / 2)) ? count : Math.ceil(count / 2);
  const side = sideFor(across);
  const middles = range(0, count - 1).map((whole) => ({
    x: width / 2 + ((whole % across) + 0.5 - across / 2) * side,
    y: height / 2 + (Math.floor(whole / across) + 0.5 - Math.ceil(count / across) / 2) * side - 1,
  }));
  return { side, middles };
}

export function circles(count: number, size: Size): Whole[] {
  const { side, middles } = squares(count, size);
  const radius = side / 2 - CRUST - 3;
  const outline = `M0 ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}z`;
  function partOf(part: number, parts: number) {
    const at = (turns: number, reach = radius) => ({
      x: reach * Math.sin((2 * Math.PI * turns) / parts),
      y: -reach * Math.cos((2 * Math.PI * turns) / parts),
    });
    const [from, to] = [at(part), at(part + 1)];
    if (parts === 1) return { path: outline, inside: { x: 0, y: 0 } };
    return {
      path: `M0 0L${from.x} ${from.y}A${radius} ${radius} 0 0 1 ${to.x} ${to.y}z`,
      inside: at(part + 0.5, radius * 0.65),
    };
  }
  return middles.map((middle) => ({ middle, outline, partOf }));
}
