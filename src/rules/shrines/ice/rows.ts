import { dividedBy } from '../../questions/arithmetic';
import type { Value } from '../../questions/value';
import { range } from '../../questions/whole-numbers';
import { itemAt } from './item-at';
import { partOf, PLANK, valueOf, type Block, type Plan, type Room } from './room';

/** The equal blocks that one cut made. A plank that is still whole is a row of one. */
export interface Row {
  /** The block that was cut, and its length. */
  from: Block;
  whole: Value;
  blocks: Block[];
  size: Value;
}

export function rowsOf(room: Pick<Room, 'plank' | 'chisels'>, cuts: Plan['cuts']): Row[] {
  const plank = valueOf(room.plank);
  const rows: Row[] = [];
  for (const { chisel, block } of cuts) {
    const parts = itemAt(room.chisels, chisel);
    const whole = rows.find((row) => row.blocks.includes(block))?.size ?? plank;
    const blocks = range(0, parts - 1).map((index) => partOf(block, index));
    rows.push({ from: block, whole, blocks, size: dividedBy(whole, parts) });
  }
  return rows.length > 0 ? rows : [{ from: '', whole: plank, blocks: [PLANK], size: plank }];
}

/** The blocks that have not been cut further. */
export const looseBlocks = (rows: readonly Row[]) =>
  rows.flatMap((row) => row.blocks).filter((block) => !rows.some((row) => row.from === block));

export interface Pile extends Row {
  /** Which of the rows it is. */
  row: number;
}

/** Some blocks, sorted by the row that they came from. */
export const pilesOf = (rows: readonly Row[], blocks: readonly Block[]): Pile[] =>
  rows
    .map((each, row) => ({ ...each, row, blocks: each.blocks.filter((block) => blocks.includes(block)) }))
    .filter((pile) => pile.blocks.length > 0);
