import type { Piece } from '../puzzle';

export interface Room {
  /** `null` where the child chooses the herd. The gates then stand already. */
  herd: number | null;
  /** In the order that the herd meets them. `null` is a gap for the child to fill. */
  gates: (number | null)[];
  /** How many must be left over at each gate. */
  plates: number[];
  door: number;
  /** The gates or the herds to choose from: all different, and smallest first. */
  tray: number[];
}

export interface Plan {
  slots: (number | null)[];
  /** The slot that the next piece goes to. */
  aim: number;
}

export const pieceOf = (room: Room, number: number): Piece =>
  `${room.herd === null ? 'herd' : 'gate'}-${number}`;

export const slotPiece = (at: number): Piece => `slot-${at + 1}`;

export const emptyPlan = (room: Room): Plan => ({
  slots: room.herd === null ? [null] : room.gates.map(() => null),
  aim: 0,
});

/** A piece goes to the slot that is aimed at and sends back what stood there. Pressed again, it comes back. */
export function press(room: Room, plan: Plan, piece: Piece): Plan {
  const slot = plan.slots.findIndex((_, at) => slotPiece(at) === piece);
  if (slot >= 0) return slot === plan.aim ? plan : { ...plan, aim: slot };

  const number = room.tray.find((each) => pieceOf(room, each) === piece);
  if (number === undefined) return plan;
  const slots = plan.slots.includes(number)
    ? plan.slots.map((held) => (held === number ? null : held))
    : plan.slots.map((held, at) => (at === plan.aim ? number : held));
  return { slots, aim: slots.includes(null) ? slots.indexOf(null) : slots.length - 1 };
}

/** What to press for a piece that is dragged to a slot, or to none. Two pieces in slots change places. */
export function dropping(room: Room, plan: Plan, number: number, slot: number | null): Piece[] {
  const piece = pieceOf(room, number);
  const from = plan.slots.indexOf(number);
  if (from === (slot ?? -1)) return [];
  if (slot === null) return [piece];
  if (from < 0) return [slotPiece(slot), piece];
  const other = plan.slots[slot];
  return [piece, slotPiece(slot), piece, ...(other ? [slotPiece(from), pieceOf(room, other)] : [])];
}

/** The herd and the gates, with the plan's pieces in their gaps. */
export const filled = (room: Room, { slots }: Plan) =>
  room.herd === null ? { herd: slots[0] ?? null, gates: room.gates } : { herd: room.herd, gates: slots };

/** Until remainders are taught, the plates stay under the sand. */
export const showsPlates = (room: Room) => room.plates.some((plate) => plate > 0);
