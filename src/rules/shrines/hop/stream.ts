// A room of Hop Stones, and what happens when Mimi jumps in it.
import type { Run } from '../puzzle';

export interface Stream {
  /** It is numbered from 0 to this. */
  last: number;
  start: number;
  door: number;
  /** In rising order, without the stones of the start and the door. */
  pads: number[];
  /** The jumps on offer, of which the negative go back. */
  cards: number[];
  /** A jump and its opposite are two ends of one card, so only one of them can be laid. */
  twoWay: boolean;
  slots: number;
}

/** The jump in each slot. */
export type Jumps = (number | null)[];

export interface Hop {
  /** Mimi leaps and lands for each card. The last act says how it all ended. */
  act: 'leap' | 'land' | 'splash' | 'float' | 'wonder' | 'enter';
  slot: number;
  from: number;
  to: number;
}

export const laid = (plan: Jumps) => plan.filter((jump) => jump !== null);

export const isDry = ({ start, door, pads }: Stream, at: number) =>
  at === start || at === door || pads.includes(at);

export const isSameCard = ({ twoWay }: Stream, one: number, other: number | null) =>
  one === other || (twoWay && -one === other);

export function run(room: Stream, plan: Jumps): Run<Hop> {
  const events: Hop[] = [];
  let leap = { slot: 0, from: room.start, to: room.start };
  const add = (...acts: Hop['act'][]) => events.push(...acts.map((act) => ({ act, ...leap })));
  for (const [slot, jump] of laid(plan).entries()) {
    leap = { slot, from: leap.to, to: leap.to + jump };
    if (!isDry(room, leap.to)) {
      add('leap', 'splash', 'float');
      return { solved: false, events };
    }
    add('leap', 'land');
  }
  const solved = leap.to === room.door;
  add(solved ? 'enter' : 'wonder');
  return { solved, events };
}
