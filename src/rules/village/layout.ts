// Where a child's things are. It is worked out from their placements, so it is the same on every tablet that has those.
import { arrange, arrangedOf, rewardsOf, type Change, type Kept } from '../rewards/rewards';
import type { Plot } from '../walking/map-sketch';
import { lowest } from '../walking/tile-map';
import { cellsIn, isInside, overlap, plotAfter } from './plot';
import type { Thing } from './thing';

/** One of the pieces that a purchase gives. Most give one. */
export interface Piece {
  id: string;
  thing: Thing;
}

export interface Placed extends Piece {
  box: Plot;
}

export interface Layout {
  plot: Plot;
  placed: readonly Placed[];
  stored: readonly Piece[];
  /** Those in the store because another tablet put something else on their spot. */
  displaced: readonly Piece[];
}

export type Cell = Pick<Plot, 'column' | 'row'>;

export const piecesOf = (thing: Thing): Piece[] =>
  Array.from({ length: thing.pieces ?? 1 }, (_, at) => ({ id: `${thing.id}#${at + 1}`, thing }));

export const boxAt = ({ column, row }: Cell, thing?: Thing): Plot => {
  const [width, height] = thing?.footprint ?? [1, 1];
  return { column, row, width, height };
};

type Standing = Pick<Layout, 'plot' | 'placed'>;

export const inTheWay = ({ placed }: Standing, { id, thing }: Piece, at: Cell) =>
  placed.find(
    (other) => other.id !== id && other.thing.layer === thing.layer && overlap(other.box, boxAt(at, thing)),
  );

export const fits = (layout: Standing, piece: Piece, at: Cell) =>
  isInside(layout.plot, boxAt(at, piece.thing)) && !inTheWay(layout, piece, at);

/** Of two things on one spot, the one that comes first in `things` stays. */
export function layoutOf(kept: Kept, things: readonly Thing[]): Layout {
  const { bought, keepsakes } = rewardsOf(kept);
  const places = arrangedOf(kept, 'place');
  const layout = { plot: plotAfter(keepsakes.size), placed: [] as Placed[], stored: [] as Piece[] };
  for (const piece of things.filter(({ id }) => bought.has(id)).flatMap(piecesOf)) {
    const [column = NaN, row = NaN] = places[piece.id]?.split(',').map(Number) ?? [];
    if (fits(layout, piece, { column, row }))
      layout.placed.push({ ...piece, box: boxAt({ column, row }, piece.thing) });
    else layout.stored.push(piece);
  }
  return { ...layout, displaced: layout.stored.filter(({ id }) => id in places) };
}

/** `null` is the store. Whatever was displaced is put away too, or it would jump out when its spot came free. */
export const put =
  (piece: Piece, at: Cell | null, things: readonly Thing[]): Change =>
  (seen) => {
    const layout = layoutOf(seen, things);
    if (at && !fits(layout, piece, at)) return {};
    const putAway = Object.fromEntries(layout.displaced.map(({ id }) => [id, null]));
    return arrange('place', { ...putAway, [piece.id]: at && `${at.column},${at.row}` })(seen);
  };

/** What stands on a cell, or else what lies there. */
export function pieceOn({ placed }: Layout, cell: Cell): Placed | undefined {
  const here = placed.filter(({ box }) => overlap(box, boxAt(cell)));
  return here.find(({ thing }) => thing.layer === 'standing') ?? here[0];
}

export function nearestRoom(layout: Layout, piece: Piece, { column, row }: Cell): Cell | undefined {
  const free = cellsIn(layout.plot).filter((cell) => fits(layout, piece, cell));
  return lowest(free, (cell) => Math.hypot(cell.column - column, cell.row - row));
}
