import type { Random } from '../../src/rules/random';
import type { Plan, Room } from '../../src/rules/shrines/lifts/room';
import type { Examiner } from './examiner';

/** Something to press, and how far that pulls: a bundle that is cut off pulls the other way. */
interface Move {
  piece: string;
  pull: number;
}

const ties = (room: Room): Move[] => room.rack.map((pull, at) => ({ piece: `rack-${at}`, pull }));
const cuts = (room: Room): Move[] => room.worn.map((pull, at) => ({ piece: `worn-${at}`, pull: -pull }));
const pullOf = (moves: Move[]) => moves.reduce((total, { pull }) => total + pull, 0);
const piecesOf = (moves: Move[]) => moves.map(({ piece }) => piece);

function choices([first, ...rest]: Move[], count: number): Move[][] {
  if (count === 0) return [[]];
  if (!first) return [];
  return [...choices(rest, count - 1).map((others) => [first, ...others]), ...choices(rest, count)];
}

const plansOf = (room: Room) =>
  choices(cuts(room), room.cuts).flatMap((cut) =>
    choices(ties(room), room.hooks).map((tied) => [...cut, ...tied]),
  );

const gapOf = (room: Room) => room.goal - room.start;

/** How many floors the gap closes, and for how much pull. */
const closing = (room: Room): [floors: number, pull: number] =>
  room.gears ? [room.gears[1], room.gears[0]] : [room.crates ? room.crates - room.friendCrates : 1, 1];

function closes(room: Room, pull: number): boolean {
  const [floors, per] = closing(room);
  return pull * floors === gapOf(room) * per;
}

/** The pull that closes a gap. */
function pullFor(room: Room, gap: number): number {
  const [floors, per] = closing(room);
  return (gap * per) / floors;
}

const best = <T>(items: T[], random: Random, cost: (item: T) => number) =>
  random.shuffle(items).reduce((least, item) => (cost(item) < cost(least) ? item : least));

/** A child who takes the plan with the least cost, and any one of several. */
const by = (cost: (room: Room, moves: Move[]) => number) => (room: Room, random: Random) =>
  piecesOf(best(plansOf(room), random, (moves) => cost(room, moves)));

/** A child who works out the wrong pull, and comes as close to it as the pieces allow. */
const aiming = (aim: (room: Room) => number) => by((room, moves) => Math.abs(pullOf(moves) - aim(room)));

const rightWay = (room: Room) => Math.sign(pullFor(room, gapOf(room)));

/** What a child who misses the room's idea aims for: no gears, one crate, or a cut that pulls like a tie. */
const missingTheIdea = by((room, moves) => {
  const asTied = moves.map((move) => (move.piece.startsWith('worn') ? { ...move, pull: -move.pull } : move));
  const isPlain = !room.cuts && !room.gears && !room.crates;
  return Math.abs(pullOf(asTied) - (isPlain ? -1 : 1) * gapOf(room));
});

/** Piece by piece, whatever comes closest to the goal. With one piece that is the math itself, so it is a guess. */
function greedy(room: Room, random: Random): string[] {
  if (room.hooks + room.cuts === 1) return EXAMINER.guess(room, random);
  const moves: Move[] = [];
  for (let turn = 0; turn < room.cuts + room.hooks; turn++) {
    const left = pullFor(room, gapOf(room)) - pullOf(moves);
    const offered = turn < room.cuts ? cuts(room) : ties(room);
    const unused = offered.filter(({ piece }) => !piecesOf(moves).includes(piece));
    moves.push(best(unused, random, ({ pull }) => Math.abs(pull - left)));
  }
  return piecesOf(moves);
}

export const EXAMINER: Examiner<Room, Plan> = {
  solve(room) {
    const moves = plansOf(room).find((plan) => closes(room, pullOf(plan)));
    return moves ? piecesOf(moves) : null;
  },
  works: (room, { tied, cut }) =>
    closes(
      room,
      pullOf([
        ...ties(room).filter((_, at) => tied.includes(at)),
        ...cuts(room).filter((_, at) => cut.includes(at)),
      ]),
    ),
  guess: (room, random) => piecesOf(random.pick(plansOf(room))),
  shortcuts: {
    'right direction': by((room, moves) => -Math.sign(pullOf(moves)) * rightWay(room)),
    'all one way': by((room, moves) => moves.filter(({ pull }) => pull * rightWay(room) < 0).length),
    biggest: aiming((room) => 1000 * rightWay(room)),
    smallest: by((room, moves) => (pullOf(moves) * rightWay(room) > 0 ? Math.abs(pullOf(moves)) : 1000)),
    'goal’s number': aiming((room) => pullFor(room, room.goal)),
    'signs ignored': aiming(
      (room) => rightWay(room) * Math.abs(pullFor(room, Math.abs(room.goal) - Math.abs(room.start))),
    ),
    'idea missed': missingTheIdea,
    'closest first': greedy,
  },
  sameness: ({ rack, worn, ...rest }) =>
    JSON.stringify([rest, ...[rack, worn].map((bundles) => [...bundles].sort((a, b) => a - b))]),
};
