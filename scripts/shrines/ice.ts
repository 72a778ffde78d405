import type { Random } from '../../src/rules/random';
import type { Length, Plan, Room } from '../../src/rules/shrines/ice/room';
import type { Examiner } from './examiner';

/** Lengths are counted in grains, so fine that any plank and any three cuts leave a whole number of them. */
const GRAINS = 60 * 120 ** 3;
const grains = ([top, bottom]: Length) => (top * GRAINS) / bottom;

interface Block {
  name: string;
  size: number;
}

/** What has been pressed, and what lies loose after it. */
interface Bench {
  presses: string[];
  blocks: Block[];
  unused: number[];
}

const benchOf = (room: Room): Bench => ({
  presses: [],
  blocks: [{ name: 'ice', size: grains(room.plank) }],
  unused: [...room.chisels.keys()],
});

function strike(room: Room, bench: Bench, chisel: number, block: Block): Bench {
  const length = room.chisels[chisel] ?? NaN;
  const parts = Array.from({ length }, (_, at) => ({
    name: `${block.name}-${at}`,
    size: block.size / length,
  }));
  return {
    presses: [...bench.presses, `chisel-${chisel}`, block.name],
    blocks: [...bench.blocks.filter((other) => other !== block), ...parts],
    unused: bench.unused.filter((other) => other !== chisel),
  };
}

const oneOfEachSize = (blocks: Block[]) => [...new Map(blocks.map((block) => [block.size, block])).values()];

/** Tries every way to fill the gaps from `gap` on. Each is filled from its longest block down. */
function fill(room: Room, blocks: Block[], gap = 0, filled = 0, longest = Infinity): string[] | null {
  const length = room.gaps[gap];
  if (!length) return [];
  const left = grains(length) - filled;
  if (left === 0) {
    const rest = fill(room, blocks, gap + 1);
    return rest && [`sled-${gap}`, ...rest];
  }
  for (const block of oneOfEachSize(blocks).filter(({ size }) => size <= Math.min(left, longest))) {
    const others = blocks.filter((other) => other !== block);
    const rest = fill(room, others, gap, filled + block.size, block.size);
    if (rest) return [block.name, ...rest];
  }
  return null;
}

/** A plan with at most `cuts` cuts. */
export function search(room: Room, cuts: number, bench = benchOf(room)): string[] | null {
  const mayFit = room.gaps.every(
    (gap) => grains(gap) % bench.blocks.map(({ size }) => size).reduce(gcd) === 0,
  );
  const loads = mayFit && fill(room, bench.blocks);
  if (loads) return [...bench.presses, ...loads];
  for (const chisel of cuts > 0 ? bench.unused : [])
    for (const block of oneOfEachSize(bench.blocks)) {
      const found = search(room, cuts - 1, strike(room, bench, chisel, block));
      if (found) return found;
    }
  return null;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

function works(room: Room, plan: Plan): boolean {
  let bench = benchOf(room);
  for (const { chisel, block } of plan.cuts) {
    const target = bench.blocks.find(({ name }) => name === block);
    if (!target || !bench.unused.includes(chisel)) return false;
    bench = strike(room, bench, chisel, target);
  }
  const sizes = new Map(bench.blocks.map(({ name, size }) => [name, size]));
  const loaded = plan.sleds.flat();
  const total = (names: string[] = []) => names.reduce((sum, name) => sum + (sizes.get(name) ?? NaN), 0);
  return (
    plan.cuts.length <= room.cuts &&
    new Set(loaded).size === loaded.length &&
    room.gaps.every((gap, at) => total(plan.sleds[at]) === grains(gap))
  );
}

/** A child's rule for the next chisel, which gives those that would do. With none, any is taken. */
type Choosing = (unused: number[], room: Room) => number[];
/** A child's rule for how many blocks a gap gets, when `free` can be spared for it. */
type Counting = (gap: Length, free: number, random: Random) => number;

const anyChisel: Choosing = (unused) => unused;
const bottomNumber: Choosing = (unused, { chisels, gaps }) =>
  unused.filter((at) => gaps.some(([, bottom]) => bottom === chisels[at]));
const extreme =
  (pick: (...numbers: number[]) => number): Choosing =>
  (unused, { chisels }) =>
    unused.filter((at) => chisels[at] === pick(...unused.map((other) => chisels[other] ?? NaN)));

const anyCount: Counting = (_, free, random) => random.int(1, free);
const topNumber: Counting = ([top]) => top;

/** Makes every cut, and then loads each sled, from the newest blocks back or in any order. */
const child =
  (choose: Choosing, count: Counting, order: 'newest' | 'any' = 'any') =>
  (room: Room, random: Random): string[] => {
    let bench: Bench;
    let choosing = choose;
    do {
      bench = benchOf(room);
      for (let cut = 0; cut < room.cuts; cut++) {
        const liked = choosing(bench.unused, room);
        bench = strike(
          room,
          bench,
          random.pick(liked.length > 0 ? liked : bench.unused),
          random.pick(bench.blocks),
        );
      }
      // A rule that leaves too few blocks for the sleds is given up.
      choosing = anyChisel;
    } while (bench.blocks.length < room.gaps.length);
    const blocks = order === 'any' ? random.shuffle(bench.blocks) : [...bench.blocks].reverse();
    const loads = room.gaps.flatMap((gap, at) => {
      const free = blocks.length - (room.gaps.length - 1 - at);
      const taken = blocks.splice(0, Math.max(1, Math.min(free, count(gap, free, random))));
      return [...taken.map(({ name }) => name), `sled-${at}`];
    });
    return [...bench.presses, ...loads];
  };

/** This is what a fraction means, so it is the skill of the first five levels. After them it is a shortcut. */
export const copyBothNumbers = child(bottomNumber, topNumber, 'newest');

export const EXAMINER: Examiner<Room, Plan> = {
  solve: (room) => search(room, room.cuts),
  works,
  guess: child(anyChisel, anyCount),
  shortcuts: {
    'top number of pieces': child(anyChisel, topNumber, 'newest'),
    'biggest chisel': child(extreme(Math.max), topNumber, 'newest'),
    'smallest chisel': child(extreme(Math.min), topNumber, 'newest'),
    'bottom number, any pieces': child(bottomNumber, anyCount),
    'bottom number, one piece': child(bottomNumber, () => 1, 'newest'),
    'bottom number, all but one': child(bottomNumber, (_, free) => free - 1),
  },
  sameness: ({ plank, chisels, gaps }) =>
    JSON.stringify([plank, [...chisels].sort(), gaps.map(String).sort()]),
};
