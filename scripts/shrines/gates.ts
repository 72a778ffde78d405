import type { Random } from '../../src/rules/random';
import type { Plan, Room } from '../../src/rules/shrines/gates/room';
import type { Examiner } from './examiner';

const slotsIn = (room: Room) => (room.herd === null ? 1 : room.gates.length);
const pressing = (room: Room, numbers: readonly number[]) =>
  numbers.map((number) => (room.herd === null ? `herd-${number}` : `gate-${number}`));

/** Deals by taking one for each lane, round after round, and so never divides. */
function opens(room: Room, chosen: readonly (number | null)[]): boolean {
  let waiting = room.herd ?? chosen[0];
  for (const [at, plate] of room.plates.entries()) {
    const lanes = room.gates[at] ?? chosen[at];
    if (!waiting || !lanes) return false;
    let rounds = 0;
    for (; waiting >= lanes; waiting -= lanes) rounds++;
    if (waiting !== plate) return false;
    waiting = rounds;
  }
  return waiting === room.door;
}

function orders(numbers: readonly number[], length: number): number[][] {
  if (length === 0) return [[]];
  return numbers.flatMap((first) =>
    orders(
      numbers.filter((other) => other !== first),
      length - 1,
    ).map((rest) => [first, ...rest]),
  );
}

/** A child who fills each slot with the free piece that `cost` makes least, and guesses between equals. */
const choosing =
  (cost: (number: number, room: Room, at: number) => number) => (room: Room, random: Random) => {
    const free = random.shuffle(room.tray);
    const chosen = Array.from({ length: slotsIn(room) }, (_, at) =>
      free.sort((a, b) => cost(a, room, at) - cost(b, room, at)).splice(0, 1),
    );
    return pressing(room, chosen.flat());
  };

const isAbovePlate = (number: number, room: Room, at: number) => number > (room.plates[at] ?? 0);

export const EXAMINER: Examiner<Room, Plan> = {
  solve(room) {
    const found = orders(room.tray, slotsIn(room)).find((chosen) => opens(room, chosen));
    return found ? pressing(room, found) : null;
  },
  works: (room, plan) => opens(room, plan.slots),
  guess: choosing(() => 0),
  shortcuts: {
    smallest: choosing((number) => number),
    biggest: choosing((number) => -number),
    middle: choosing((number, { tray }) => Math.abs(tray.indexOf(number) - (tray.length - 1) / 2)),
    'like the door': choosing((number, { door }) => Math.abs(number - door)),
    parity: choosing((number, { herd, door }) => (number + (herd ?? door)) % 2),
    'big herd, big gate': choosing((number, room) =>
      Math.abs(number - (room.herd ?? 0) ** (1 / (slotsIn(room) + 1))),
    ),
    'any above the plate': choosing((number, room, at) => Number(!isAbovePlate(number, room, at))),
    'just above the plate': choosing((number, room, at) => (isAbovePlate(number, room, at) ? number : 1000)),
  },
  sameness: ({ herd, gates, plates, door }) => JSON.stringify([herd, gates, plates, door]),
};
