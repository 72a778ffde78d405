import { msg, plural } from '@lingui/core/macro';
import { sizeOf, type Value } from '../../questions/value';
import { allOf } from '../../words/lists';
import { math } from '../../words/math';
import type { Formula, Text } from '../../words/text';
import { itemAt } from './item-at';
import { valueOf, written, type Block, type Plan, type Room } from './room';
import { pilesOf, rowsOf, type Row } from './rows';
import { bridgesOf, type Bridge } from './run';

/** More blocks than this are multiplied, and fewer are added one by one. */
const MOST_ADDED = 4;

export const lengthText = (room: Room, value: Value) => math`${written(room, value)}`;

/** How a bridge's blocks come to `total`. A lone block shows the cut that made it. */
export function equationOf(room: Room, { piles }: Bridge, total: Value): Formula {
  const sizes = piles.flatMap(({ blocks, size }) => blocks.map(() => lengthText(room, size)));
  const [first] = piles;
  if (first && sizes.length === 1) {
    const parts = Math.round(sizeOf(first.whole) / sizeOf(first.size));
    if (parts === 1) return lengthText(room, total);
    return math`${written(room, first.whole)} ÷ ${parts} = ${written(room, total)}`;
  }
  const products = piles.map(({ blocks: { length }, size }) =>
    length > 1 ? math`${length} × ${written(room, size)}` : lengthText(room, size),
  );
  const terms = sizes.length > MOST_ADDED ? products : sizes;
  return math`${terms.reduce((left, right) => math`${left} + ${right}`)} = ${written(room, total)}`;
}

export const equations = (room: Room, plan: Plan) =>
  bridgesOf(room, plan).map((bridge) => equationOf(room, bridge, bridge.gap));

export function describeRoom(room: Room): Text {
  const plank = lengthText(room, valueOf(room.plank));
  const gaps = allOf(room.gaps.map((gap) => lengthText(room, valueOf(gap))));
  const chisels = allOf(room.chisels.map((parts) => math`${parts}`));
  const [count, cuts] = [room.gaps.length, room.cuts];
  return [
    msg`The ice plank has a length of ${plank}.`,
    msg`${plural(count, { one: 'Fill this gap exactly:', other: 'Fill these gaps exactly:' })} ${gaps}.`,
    msg`The chisels cut a piece into ${chisels} equal parts.`,
    msg`You can make ${plural(cuts, { one: '# cut', other: '# cuts' })}.`,
  ];
}

/** Blocks go by their rows, because their lengths are for the child to work out. */
const blocksText = (rows: Row[], blocks: Block[]) =>
  allOf(
    pilesOf(rows, blocks).map((pile) => {
      const [count, row] = [pile.blocks.length, pile.row + 1];
      return msg`${plural(count, { one: '# piece', other: '# pieces' })} from row ${row}`;
    }),
  );

export function describeSled(room: Room, plan: Plan, at: number): Text {
  const gap = lengthText(room, valueOf(itemAt(room.gaps, at)));
  const pieces = blocksText(rowsOf(room, plan.cuts), itemAt(plan.sleds, at));
  return pieces.items.length > 0
    ? msg`The sled for ${gap} holds ${pieces}.`
    : msg`The sled for ${gap} is empty.`;
}

function describeRow({ from, blocks }: Row, at: number, rows: Row[]): Text {
  const [row, parts] = [at + 1, blocks.length];
  const above = rows.findIndex((other) => other.blocks.includes(from)) + 1;
  if (above > 0) return msg`Row ${row} is one piece from row ${above}, cut into ${parts} equal parts.`;
  return parts > 1 ? msg`Row 1 is the plank, cut into ${parts} equal parts.` : msg`Row 1 is the whole plank.`;
}

function describeHand(room: Room, plan: Plan, rows: Row[]): Text {
  const pieces = blocksText(rows, plan.lifted);
  if (plan.chisel === null) return plan.lifted.length > 0 ? msg`You are holding ${pieces}.` : [];
  const parts = itemAt(room.chisels, plan.chisel);
  return msg`You are holding the chisel for ${parts} parts.`;
}

export function describePlan(room: Room, plan: Plan): Text {
  const rows = rowsOf(room, plan.cuts);
  const sleds = room.gaps.map((_, at) => describeSled(room, plan, at));
  return [describeHand(room, plan, rows), rows.map(describeRow), sleds].flat();
}

export function describeRun(room: Room, plan: Plan): Text {
  const wrong = bridgesOf(room, plan).find(({ fit }) => fit !== 'exact');
  if (!wrong) return msg`The ice fits exactly, and Mimi slides across!`;
  const length = lengthText(room, wrong.length);
  const gap = lengthText(room, wrong.gap);
  const off = lengthText(room, wrong.off);
  return wrong.fit === 'short'
    ? msg`The gap is ${gap}, but the bridge is ${length}. It is too short by ${off}.`
    : msg`The gap is ${gap}, but the bridge is ${length}. It is too long by ${off}.`;
}
