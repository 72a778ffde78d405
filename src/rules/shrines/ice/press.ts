import type { Piece } from '../puzzle';
import { itemAt } from './item-at';
import { chiselPiece, sledPiece, type Block, type Plan, type Room } from './room';
import { looseBlocks, rowsOf } from './rows';

export const emptyPlan = (room: Room): Plan => ({
  cuts: [],
  sleds: room.gaps.map(() => []),
  chisel: null,
  lifted: [],
});

function without(plan: Plan, isGone: (block: Block) => boolean): Plan {
  const keep = (blocks: Block[]) => blocks.filter((block) => !isGone(block));
  return { ...plan, sleds: plan.sleds.map(keep), lifted: keep(plan.lifted) };
}

const cut = (plan: Plan, chisel: number, block: Block): Plan => ({
  ...without(plan, (other) => other === block),
  cuts: [...plan.cuts, { chisel, block }],
  chisel: null,
});

/** Freezes a block together again, with all that was cut from it. */
function mend(plan: Plan, block: Block): Plan {
  const isInside = (other: Block) => `${other}-`.startsWith(`${block}-`);
  return { ...without(plan, isInside), cuts: plan.cuts.filter((each) => !isInside(each.block)) };
}

function pressChisel(room: Room, plan: Plan, chisel: number): Plan {
  const used = plan.cuts.find((each) => each.chisel === chisel);
  if (used) return mend(plan, used.block);
  // With no cut to spare, another chisel takes the last one's place.
  const last = plan.cuts[room.cuts - 1];
  if (last) return cut(mend(plan, last.block), chisel, last.block);
  if (plan.lifted.length === 1) return cut(plan, chisel, itemAt(plan.lifted, 0));
  return { ...plan, chisel: plan.chisel === chisel ? null : chisel, lifted: [] };
}

function pressSled(plan: Plan, gap: number): Plan {
  const cargo = itemAt(plan.sleds, gap);
  if (plan.lifted.length === 0)
    return cargo.length > 0 ? without(plan, (block) => cargo.includes(block)) : plan;
  const sleds = plan.sleds.map((other, at) => (at === gap ? [...cargo, ...plan.lifted] : other));
  return { ...plan, sleds, lifted: [] };
}

function pressBlock(plan: Plan, block: Block): Plan {
  if (plan.chisel !== null) return cut(plan, plan.chisel, block);
  const isTaken = [...plan.lifted, ...plan.sleds.flat()].includes(block);
  return isTaken ? without(plan, (other) => other === block) : { ...plan, lifted: [...plan.lifted, block] };
}

export function press(room: Room, plan: Plan, piece: Piece): Plan {
  const chisel = room.chisels.findIndex((_, index) => chiselPiece(index) === piece);
  if (chisel >= 0) return pressChisel(room, plan, chisel);
  const gap = room.gaps.findIndex((_, index) => sledPiece(index) === piece);
  if (gap >= 0) return pressSled(plan, gap);
  if (looseBlocks(rowsOf(room, plan.cuts)).includes(piece)) return pressBlock(plan, piece);
  return plan.cuts.some(({ block }) => block === piece) ? mend(plan, piece) : plan;
}

export const isReady = (_: Room, { sleds, lifted }: Plan) =>
  lifted.length === 0 && sleds.every((cargo) => cargo.length > 0);
