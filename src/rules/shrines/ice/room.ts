import { asDecimal } from '../../questions/arithmetic';
import { fraction, mixed, type Value } from '../../questions/value';

/** An exact length, as it is written: 2/4 stays 2/4. */
export type Length = readonly [top: number, bottom: number];

export interface Room {
  plank: Length;
  /** Into how many equal parts each chisel cuts. */
  chisels: number[];
  /** How many of the chisels may be used. */
  cuts: number;
  /** In the order that Mimi meets them. */
  gaps: Length[];
  decimals: boolean;
}

/** A block's name is its piece. `ice` is the plank, and `ice-2-0` is the first part of the plank's third part. */
export type Block = string;

export const PLANK: Block = 'ice';
export const partOf = (block: Block, index: number): Block => `${block}-${index}`;
export const chiselPiece = (index: number) => `chisel-${index}`;
export const sledPiece = (gap: number) => `sled-${gap}`;

export interface Plan {
  /** Each chisel is an index into the room's. */
  cuts: { chisel: number; block: Block }[];
  /** What waits by each gap. */
  sleds: Block[][];
  /** The hand holds a chisel or some blocks, and never both. */
  chisel: number | null;
  lifted: Block[];
}

export const valueOf = (length: Length) => fraction(...length);

export const written = (room: Room, value: Value) =>
  room.decimals ? asDecimal(value) : mixed(value.numerator, value.denominator);
