// A second opinion on Hop Stones, by trying every way to fill the slots.
import type { Random } from '../../src/rules/random';
import type { Jumps, Stream } from '../../src/rules/shrines/hop/stream';
import type { Examiner } from './examiner';

type Belief = (room: Stream, jumps: number[]) => boolean;

const piecesOf = (jumps: number[]) => jumps.map((jump) => (jump > 0 ? `plus-${jump}` : `minus${jump}`));
const cardOf = (room: Stream, jump: number) => (room.twoWay ? Math.abs(jump) : jump);

function everyPlan(room: Stream): number[][] {
  let plans: number[][] = [[]];
  for (let slot = 0; slot < room.slots; slot++) {
    plans = plans.flatMap((plan) =>
      room.cards
        .filter((card) => plan.every((jump) => cardOf(room, jump) !== cardOf(room, card)))
        .map((card) => [...plan, card]),
    );
  }
  return plans;
}

/** Whether a plan works in the eyes of a child to whom these numbers look the same. */
const lands =
  (same: (landing: number, place: number) => boolean): Belief =>
  ({ start, door, pads }, jumps) => {
    let at = start;
    const dry = (jump: number) => {
      at += jump;
      return [start, door, ...pads].some((place) => same(at, place));
    };
    return jumps.every(dry) && same(at, door);
  };

const exactly = lands((landing, place) => landing === place);
const byParity = lands((landing, place) => (landing - place) % 2 === 0);
const byOnes = lands((landing, place) => (landing - place) % 10 === 0);
const endOf = ({ start }: Stream, jumps: number[]) => jumps.reduce((at, jump) => at + jump, start);
const isToward = ({ start, door }: Stream, jump: number) => jump * (door - start) > 0;

/** Any plan that the child believes in, or any at all where there is none. */
const believing = (belief: Belief) => (room: Stream, random: Random) => {
  const plans = everyPlan(room);
  const believed = plans.filter((plan) => belief(room, plan));
  return piecesOf(random.pick(believed.length > 0 ? believed : plans));
};

/** The cards with the lowest scores, lowest first. */
function preferring(room: Stream, score: (jump: number) => number) {
  const ranked = [...room.cards].sort((a, b) => score(a) - score(b));
  const isFirst = (jump: number) => ranked.find((each) => cardOf(room, each) === cardOf(room, jump)) === jump;
  return piecesOf(ranked.filter(isFirst).slice(0, room.slots));
}

export const EXAMINER: Examiner<Stream, Jumps> = {
  solve(room) {
    const plan = everyPlan(room).find((each) => exactly(room, each));
    return plan ? piecesOf(plan) : null;
  },
  works(room, plan) {
    const jumps = plan.filter((jump): jump is number => jump !== null && room.cards.includes(jump));
    return new Set(jumps.map((jump) => cardOf(room, jump))).size === room.slots && exactly(room, jumps);
  },
  guess(room, random) {
    const order = random.shuffle(room.cards);
    return preferring(room, (jump) => order.indexOf(jump));
  },
  shortcuts: {
    'toward the door': believing((room, jumps) => jumps.every((jump) => isToward(room, jump))),
    'longest toward': (room) => preferring(room, (jump) => jump * (room.start - room.door)),
    'shortest toward': (room) => preferring(room, (jump) => (isToward(room, jump) ? Math.abs(jump) : 100)),
    "door's number": (room) => preferring(room, (jump) => Math.abs(Math.abs(jump) - room.door)),
    parity: believing(byParity),
    // These two are the whole of the math where there is one jump, or where numbers have one digit.
    'total alone': believing((room, jumps) => room.slots === 1 || endOf(room, jumps) === room.door),
    'ones digits': believing((room, jumps) => room.last < 100 || byOnes(room, jumps)),
  },
  sameness: ({ start, door, pads }) => `${start} ${door} ${pads.join()}`,
};
