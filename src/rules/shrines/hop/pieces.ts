import type { Piece } from '../puzzle';
import { isSameCard, type Jumps, type Stream } from './stream';

export const cardPiece = (jump: number): Piece => `${jump > 0 ? 'plus' : 'minus'}-${Math.abs(jump)}`;
export const slotPiece = (slot: number): Piece => `slot-${slot}`;
/** A card that is dragged to a slot. */
export const dropPiece = (jump: number, slot: number): Piece => `${cardPiece(jump)}@${slot}`;

const put = (plan: Jumps, slot: number, jump: number | null) =>
  plan.map((each, at) => (at === slot ? jump : each));

/**
 * A card goes to the first empty slot, or else replaces the last card. One that is laid already comes back, or turns
 * around if its other end was pressed. Dragged from one slot to another, it trades places.
 */
export function press(room: Stream, plan: Jumps, piece: Piece): Jumps {
  const emptied = plan.findIndex((jump, slot) => jump !== null && slotPiece(slot) === piece);
  if (emptied >= 0) return put(plan, emptied, null);

  const jump = room.cards.find((card) => cardPiece(card) === piece.split('@')[0]);
  if (jump === undefined) return plan;
  const held = plan.findIndex((each) => isSameCard(room, jump, each));
  const target = plan.findIndex((_, slot) => dropPiece(jump, slot) === piece);
  if (target >= 0) return put(put(plan, held, plan[target] ?? null), target, jump);
  if (held >= 0) return put(plan, held, plan[held] === jump ? null : jump);
  return put(plan, plan.includes(null) ? plan.indexOf(null) : plan.length - 1, jump);
}
