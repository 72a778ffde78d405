import type { Point } from '../point';

/** A tile's side, in the units that positions use. */
export const TILE = 32;

export type { Point };

export type Direction = 'up' | 'down' | 'left' | 'right';

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export type Ground = 'plain' | 'path' | 'water' | 'wall';

/** The colors that the ground is painted in. */
export interface Terrain {
  ground: string;
  groundPatch: string;
  path: string;
  pathEdge: string;
  water: string;
  waterEdge: string;
  /** Hedges, dunes, ice or stone, where the map has them. */
  wall?: { top: string; side: string; edge: string };
  /** Built, not grown: paths and walls keep their corners. */
  square?: boolean;
  /** Outlines keep close to their tiles, where single tiles matter. */
  snug?: boolean;
}

/** A piece of scenery, placed by the middle of its foot. */
export interface Prop extends Point {
  sprite: string;
  /** Flat props are painted onto the ground, so nothing passes behind them. */
  flat: boolean;
}

/** Tiles are numbered row by row from the top left. */
export interface Grid {
  width: number;
  height: number;
  solid: readonly boolean[];
}

/** What is drawn of a map. */
export interface Land extends Grid {
  ground: readonly Ground[];
  props: readonly Prop[];
}

export interface TileMap extends Land {
  entrance: number;
  /** The open tile in front of the boss door. */
  doorstep: number;
  /** The foot of the door's picture. */
  door: Point;
  /** The foot of the shrine's picture, and the open tile in front of it. Islands and the village have none. */
  shrine?: { door: Point; doorstep: number };
  /** A solid tile for each friend. */
  friends: readonly number[];
  /** The tile that each wanderer stays near. */
  homes: readonly number[];
}

export function centerOf({ width }: Grid, tile: number): Point {
  return { x: ((tile % width) + 0.5) * TILE, y: (Math.floor(tile / width) + 0.5) * TILE };
}

/** −1 outside the map. */
export function tileAt({ width, height }: Grid, { x, y }: Point): number {
  const column = Math.floor(x / TILE);
  const row = Math.floor(y / TILE);
  return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
}

export function isOpen(grid: Grid, tile: number): boolean {
  return grid.solid[tile] === false;
}

export function openNeighbors(grid: Grid, tile: number): number[] {
  const column = tile % grid.width;
  const open: number[] = [];
  if (isOpen(grid, tile - grid.width)) open.push(tile - grid.width);
  if (isOpen(grid, tile + grid.width)) open.push(tile + grid.width);
  if (column > 0 && isOpen(grid, tile - 1)) open.push(tile - 1);
  if (column < grid.width - 1 && isOpen(grid, tile + 1)) open.push(tile + 1);
  return open;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The item with the lowest score; the first of them in a tie. */
export function lowest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
