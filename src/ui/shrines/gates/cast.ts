import type { Point } from '../../../rules/point';
import { divisionsOf, type Division, type Event } from '../../../rules/shrines/gates/march';
import type { Room } from '../../../rules/shrines/gates/room';
import { huddle, isBig, lanesOf, ranks, scarabsOf, type Spot, type Worth } from './formations';
import { box, type Layout } from './layout';

/** A scarab on its way. It hops from `from` to its spot, or from its spot `into` a gate or the door. */
export interface Actor extends Spot {
  key: string;
  worth: Worth;
  from?: Point;
  into?: Point;
  /** How far through its beat it starts, from 0 to 1. */
  turn: number;
  mood?: 'waking' | 'ghost' | 'tumbled' | 'cheering';
}

/** More than these stand on a plate as tens and ones. */
const MOST_ON_A_PLATE = 24;

const biggest = ({ unit }: Layout) => unit * 0.56;

export const lanesFor = ({ herd, gate, lane }: Division, layout: Layout) =>
  lanesOf(gate, scarabsOf(lane, isBig(herd)).length, layout.lanes, biggest(layout), layout.text + 5);

/** The hollows that a plate wants filled, and then room for any who are too many. */
export function plateSpots(stop: number, wanted: number, come: number, layout: Layout): Spot[] {
  const { x, y, width, height } = layout.plate(stop);
  const count = Math.max(wanted, scarabsOf(come, come > MOST_ON_A_PLATE).length);
  return ranks(count, box(x + 5, y + 3, width - 10, height - 6), layout.unit * 0.4);
}

function standing(
  name: string,
  worths: Worth[],
  spots: Spot[],
  more: (at: number) => Partial<Actor>,
): Actor[] {
  return spots.slice(0, worths.length).map((spot, at) => ({
    key: `${name}-${at}`,
    worth: worths[at] ?? 1,
    turn: at / worths.length,
    ...spot,
    ...more(at),
  }));
}

/** Every scarab that shows once `events` have begun. */
export function castOf(room: Room, herd: number | null, events: readonly Event[], layout: Layout): Actor[] {
  const last = events.at(-1);
  if (!last || events.length === 1) {
    const worths = scarabsOf(herd ?? 0);
    const spots = huddle(worths.length, layout.yard, biggest(layout) * (isBig(herd ?? 0) ? 1.3 : 1));
    return standing(`herd-${herd}`, worths, spots, () =>
      last ? { into: layout.mouth(1) } : { mood: 'waking' },
    );
  }

  const onPlate = (stop: number, wanted: number, come: number, more: (at: number) => Partial<Actor>) =>
    standing(
      `plate-${stop}`,
      scarabsOf(come, come > MOST_ON_A_PLATE),
      plateSpots(stop, wanted, come, layout),
      (at) => ({
        mood:
          last.beat === 'stuck' && come > wanted && (at >= wanted || come > MOST_ON_A_PLATE)
            ? 'tumbled'
            : undefined,
        ...more(at),
      }),
    );
  const leftOver = events
    .filter(({ beat }) => beat === 'plate')
    .flatMap((event) => {
      const { at, left } = event;
      return onPlate(at + 1, room.plates[at] ?? 0, left, () =>
        event === last ? { from: layout.mouth(at + 1) } : {},
      );
    });

  const dealt = divisionsOf(events).at(-1) ?? last;
  const worths = scarabsOf(dealt.lane, isBig(dealt.herd));
  const lanes = lanesFor(dealt, layout);
  const isAtDoor = events.some(({ beat }) => beat === 'door');
  const inLanes = lanes.flatMap(({ spots }, lane) => {
    const walksOn = lane === lanes.length - 1;
    return standing(`lane-${dealt.at}-${lane}`, worths, spots, (round) => ({
      ...(last.beat === 'deal' && { from: layout.mouth(dealt.at + 1) }),
      turn: (round + lane / lanes.length) / worths.length,
      ...(walksOn && last.beat === 'enter' && { into: layout.mouth(last.at + 1) }),
      ...(walksOn && isAtDoor && { mood: 'ghost' }),
    }));
  });
  if (!isAtDoor) return [...leftOver, ...inLanes];

  const door = room.gates.length + 1;
  const walkers = lanes.at(-1)?.spots ?? [];
  const atDoor = onPlate(door, room.door, dealt.lane, (at) => ({
    ...(last.beat === 'door' && { from: walkers[Math.min(at, walkers.length - 1)] }),
    ...(last.beat === 'open' && { mood: 'cheering' }),
  }));
  return [...leftOver, ...inLanes, ...atDoor];
}
