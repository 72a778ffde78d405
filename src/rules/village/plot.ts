// The part of the village that a child arranges. Placements are stored by these columns and rows, so they never shift.
import type { Plot } from '../walking/map-sketch';

export const VILLAGE_WIDTH = 40;
const TOP = 8;
const FIRST = { width: 12, height: 7 };
/** Each of this many chapters adds a column or a row. */
const GROWING_CHAPTERS = 30;
const COLUMNS_A_CHAPTER = 0.6;

/** It holds every plot of fewer chapters. */
export function plotAfter(chapters: number): Plot {
  const grown = Math.min(chapters, GROWING_CHAPTERS);
  const columns = Math.round(grown * COLUMNS_A_CHAPTER);
  const width = FIRST.width + columns;
  return {
    column: Math.floor((VILLAGE_WIDTH - width) / 2),
    row: TOP,
    width,
    height: FIRST.height + grown - columns,
  };
}

export const overlap = (a: Plot, b: Plot) =>
  a.column < b.column + b.width &&
  b.column < a.column + a.width &&
  a.row < b.row + b.height &&
  b.row < a.row + a.height;

/** `box`, moved as little as puts it inside `plot`. */
export function movedInto(plot: Plot, box: Plot): Plot {
  const clamp = (at: number, from: number, room: number) => Math.max(from, Math.min(at, from + room));
  return {
    ...box,
    column: clamp(box.column, plot.column, plot.width - box.width),
    row: clamp(box.row, plot.row, plot.height - box.height),
  };
}

export function isInside(plot: Plot, box: Plot): boolean {
  const { column, row } = movedInto(plot, box);
  return column === box.column && row === box.row;
}

export const cellsIn = ({ column, row, width, height }: Plot): Plot[] =>
  Array.from({ length: width * height }, (_, at) => ({
    column: column + (at % width),
    row: row + Math.floor(at / width),
    width: 1,
    height: 1,
  }));
