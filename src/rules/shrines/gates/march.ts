import type { Run } from '../puzzle';
import { filled, type Plan, type Room } from './room';

/** What one gate does to the herd that reaches it. */
export interface Division {
  at: number;
  herd: number;
  gate: number;
  lane: number;
  left: number;
}

/**
 * At each gate the herd goes in, is dealt into lanes, and leaves its rest on the plate. After the last gate one lane
 * goes to the door. A march ends with `open`, or with `stuck` at the first plate or door that has the wrong number.
 */
export interface Event extends Division {
  beat: 'enter' | 'deal' | 'plate' | 'door' | 'open' | 'stuck';
}

export function march(room: Room, plan: Plan): Run<Event> {
  const { herd: first, gates } = filled(room, plan);
  const events: Event[] = [];
  let herd = first;
  for (const [at, gate] of gates.entries()) {
    if (herd === null || gate === null) break;
    const division = { at, herd, gate, lane: Math.floor(herd / gate), left: herd % gate };
    const add = (...beats: Event['beat'][]) => events.push(...beats.map((beat) => ({ beat, ...division })));
    add('enter', 'deal', 'plate');
    if (division.left !== room.plates[at]) {
      add('stuck');
      break;
    }
    if (at === gates.length - 1) add('door', division.lane === room.door ? 'open' : 'stuck');
    herd = division.lane;
  }
  return { solved: events.at(-1)?.beat === 'open', events };
}

export const divisionsOf = (events: readonly Event[]): Division[] =>
  events.filter(({ beat }) => beat === 'deal');
