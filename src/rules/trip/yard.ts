// The patch of ground before each stop, where an errand is played. Its tiles are numbered row by row from the top left.
import { STEPS, type Direction } from '../walking/tile-map';

export const YARD = { width: 9, height: 7 };
export const YARD_TILES = Array.from({ length: YARD.width * YARD.height }, (_, tile) => tile);
export const DIRECTIONS: readonly Direction[] = ['right', 'up', 'down', 'left'];

export const tileAt = (x: number, y: number) => y * YARD.width + x;
export const xOf = (tile: number) => tile % YARD.width;
export const yOf = (tile: number) => Math.floor(tile / YARD.width);

/** Mimi comes in here from the left, so it is always open. */
export const ENTRY = tileAt(0, 3);
/** The stop waits just to the right of this. */
export const EXIT = tileAt(YARD.width - 1, 3);

/** `undefined` outside the yard. */
export function beside(tile: number, direction: Direction): number | undefined {
  const [x, y] = [xOf(tile) + STEPS[direction].x, yOf(tile) + STEPS[direction].y];
  return x < 0 || y < 0 || x >= YARD.width || y >= YARD.height ? undefined : tileAt(x, y);
}

export const stepsApart = (a: number, b: number) => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** On a tablet on its side the joystick lies over these tiles, so nothing that must be tapped goes there. */
export const isUnderThumb = (tile: number) => xOf(tile) < 2 && yOf(tile) > 4;
