import type { MapSketch, Plot } from '../../../rules/walking/map-sketch';
import { TILE } from '../../../rules/walking/tile-map';
import { middleOf, MOAT_ROWS, type Room } from './halls';
import { FRIEND_MARK, FURNITURE, HANGINGS, RUG_MARK } from './room-plans';

/** A wall's picture ends this far below its tiles. */
const WALL_FOOT = 4 / TILE;

/** Tiles from the middle of a room. */
const CARPET_STARS = [
  [0, 0],
  [-4.3, 0],
  [4.3, 0],
  [0, -3.3],
  [0, 3.3],
] as const;

/** Paints a flat picture exactly, by the middle of its bottom edge, in tiles. Masonry has to line up. */
function lay(sketch: MapSketch, name: string, x: number, y: number): void {
  sketch.props.push({ sprite: `shadow-castle/${name}`, flat: true, x: x * TILE, y: y * TILE });
}

/** Sets out a room by its plan, leaving out what would stand on a carpet. Returns its friends' tiles. */
export function furnish(sketch: MapSketch, room: Room): number[] {
  const friends: number[] = [];
  room.plan.rows.forEach((letters, down) => {
    [...letters].forEach((letter, across) => {
      const piece = FURNITURE[letter];
      const [column, row] = [room.column + across, room.row + down];
      const plot = { column, row, width: piece?.width ?? 1, height: piece?.height ?? 1 };
      if (!sketch.isFree(plot)) return;
      if (piece) sketch.stand(`shadow-castle/${piece.sprite}`, plot);
      if (letter === RUG_MARK) {
        lay(sketch, 'rug', column + 0.5, row + 0.7);
        sketch.keepClear({ ...plot, row: row - 1, height: 2 });
      }
      if (letter === FRIEND_MARK) {
        sketch.block(plot);
        friends.push(sketch.tile(column, row));
      }
    });
  });
  return friends;
}

export function decorateFloor(sketch: MapSketch, room: Room): void {
  const { random } = sketch;
  const { litter } = room.plan;
  for (let row = room.row; row < room.row + room.height - 1; row++) {
    for (let column = room.column + 1; column < room.column + room.width - 1; column++) {
      // Flagstones are wider than a tile, so they need bare floor on both sides.
      const space = { column: column - 1, row, width: 3, height: 1 };
      if (!sketch.isFree(space) || !random.chance(0.6)) continue;
      lay(sketch, litter && random.chance(0.5) ? litter : 'flagstones', column + 0.5, row + 0.9);
      sketch.keepClear({ ...space, width: 2 });
    }
  }

  const middle = middleOf(room);
  for (const [across, down] of CARPET_STARS) {
    const [x, y] = [middle.column + 1 + across, middle.row + 1 + down];
    if (sketch.ground[sketch.tile(Math.floor(x), Math.floor(y))] === 'path')
      lay(sketch, 'carpet-star', x, y + 0.4);
  }
}

/** Bricks on every wall that faces south, stones and ivy on top, and battlements along the moat. */
export function dressWalls(sketch: MapSketch): void {
  const { random, height } = sketch;
  const isWall = (plot: Plot) => sketch.tilesOf(plot).every((tile) => sketch.ground[tile] === 'wall');
  for (const cell of sketch.cells()) {
    const { column, row } = cell;
    if (row < MOAT_ROWS && random.chance(0.15)) sketch.strew('shadow-castle/starlight', cell);
    if (!isWall(cell)) continue;
    if (row === MOAT_ROWS) lay(sketch, 'battlement', column + 0.5, row - 0.1);
    if (row < height - 1 && !isWall({ ...cell, row: row + 1 })) {
      lay(sketch, 'wall-face', column + 0.5, row + 1 + WALL_FOOT);
    } else if (isWall({ ...cell, height: 3 }) && random.chance(0.45)) {
      lay(sketch, random.chance(0.15) ? 'ivy' : 'wall-stones', column + 0.5, row + random.int(5, 9) / 10);
    }
  }
}

export function hangPictures(sketch: MapSketch, { column, row, plan }: Room): void {
  [...plan.wall].forEach((letter, across) => {
    const hanging = HANGINGS[letter];
    const inDoorway = sketch.ground[sketch.tile(column + across, row - 1)] !== 'wall';
    if (hanging && !inDoorway) lay(sketch, hanging, column + across + 0.5, row);
  });
}
