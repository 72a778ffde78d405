import { msg } from '@lingui/core/macro';
import { allOf } from '../../words/lists';
import { math } from '../../words/math';
import type { Formula, Message, Text } from '../../words/text';
import type { Run } from '../puzzle';
import { divisionsOf, type Division, type Event } from './march';
import { showsPlates, type Plan, type Room } from './room';

export const equationOf = ({ herd, gate, lane, left }: Division): Formula =>
  left > 0 ? math`${herd} ÷ ${gate} = ${lane} R ${left}` : math`${herd} ÷ ${gate} = ${lane}`;

export const describeHerd = (herd: number | null) =>
  herd === null ? msg`Choose the herd.` : msg`The herd has ${herd} scarabs.`;

export function describeGate(gate: number | null, at: number): Message {
  const place = at + 1;
  return gate === null ? msg`Gate ${place} is missing.` : msg`Gate ${place} divides by ${gate}.`;
}

export function describeRoom(room: Room): Text {
  const { herd, door } = room;
  const choices = allOf(room.tray.map((number) => math`${number}`));
  const gates = room.gates.flatMap((gate, at) => {
    const plate = room.plates[at] ?? 0;
    return [
      describeGate(gate, at),
      ...(showsPlates(room) ? [msg`Its plate needs a remainder of ${plate}.`] : []),
    ];
  });
  return [
    describeHerd(herd),
    msg`A gate makes equal lanes, and one lane walks on.`,
    ...gates,
    msg`The door needs ${door} scarabs.`,
    herd === null ? msg`You have herds of ${choices}.` : msg`You have gates that divide by ${choices}.`,
  ];
}

export const describePlan = (room: Room, { slots }: Plan): Text =>
  slots.map(room.herd === null ? describeHerd : describeGate);

export function describeRun(room: Room, plan: Plan, { solved, events }: Run<Event>): Text {
  const last = events.at(-1);
  if (!last) return describePlan(room, plan);
  const { lane, left } = last;
  const { door } = room;
  const plate = room.plates[last.at] ?? 0;
  const steps = divisionsOf(events).map((division) => {
    const equation = equationOf(division);
    return msg`The gate makes ${equation}.`;
  });
  if (solved) return [...steps, msg`The door opens!`];
  if (left !== plate) return [...steps, msg`The remainder is ${left}, but the plate needs ${plate}.`];
  return [...steps, msg`The lane has ${lane}, but the door needs ${door}.`];
}
