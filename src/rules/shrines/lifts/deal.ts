import type { Random } from '../../random';
import type { Deal } from '../puzzle';
import type { Recipe } from './levels';
import { cutIn, floorsWith, loadOf, sum, tiedIn, type Plan, type Room } from './room';

/** Of all full plans, no more than this share may work, unless it is just one. */
const MOST_WINNERS = 0.06;

/** The share of rides with several bundles that pass floor 0. */
const CROSSING = 0.82;

/** The share of those rooms in which the bundle that comes closest by itself is a decoy. */
const DECOYED = 0.75;

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** Balloons and then as many sandbags, each from small to big. Where `mirrored`, no size gives its sign away. */
function bundles(count: number, biggest: number, mirrored: boolean, random: Random): number[] {
  const sizes = () =>
    random
      .shuffle(upTo(biggest - 1).map((size) => size + 2))
      .slice(0, count / 2)
      .sort((a, b) => a - b);
  const balloons = sizes();
  return [...balloons, ...(mirrored ? balloons : sizes()).map((size) => -size)];
}

/** The sums of every way to choose `count` of the numbers. */
const sumsOf = (numbers: number[], count: number): number[] =>
  count === 0
    ? [0]
    : numbers.flatMap((first, at) => sumsOf(numbers.slice(at + 1), count - 1).map((rest) => first + rest));

/** Few plans reach the load, and none with a hook or scissors left over, which Go would refuse. */
function isFair({ rack, hooks, worn, cuts }: Room, load: number): boolean {
  return upTo(hooks + 1).every((tied) =>
    upTo(cuts + 1).every((cut) => {
      const losses = sumsOf(worn, cut);
      const loads = sumsOf(rack, tied).flatMap((gain) => losses.map((loss) => gain - loss));
      const winners = loads.filter((other) => other === load).length;
      return tied === hooks && cut === cuts ? winners <= Math.max(1, loads.length * MOST_WINNERS) : !winners;
    }),
  );
}

function usesClosest(room: Room, plan: Plan, load: number): boolean {
  const [offered, used] = room.cuts ? [room.worn, cutIn(room, plan)] : [room.rack, tiedIn(room, plan)];
  const miss = (bundle: number) => Math.abs(bundle - (room.cuts ? -load : load));
  return Math.min(...used.map(miss)) === Math.min(...offered.map(miss));
}

export function deal(recipe: Recipe, random: Random, isLesson = false): Deal<Room> {
  const { biggest, far, hooks = 0, rack: racked = 0, extraCut, worn: wearing = 0 } = recipe;
  const cuts = (recipe.cuts ?? 0) + (extraCut && random.chance(extraCut) ? 1 : 0);
  const gears = recipe.gears ? random.pick(recipe.gears) : null;
  const [crates, friendCrates] = recipe.crates ? random.pick(recipe.crates) : [0, 0];
  const choose = (): Plan => ({
    tied: random.shuffle(upTo(racked)).slice(0, hooks),
    // A lesson cuts off its sandbag, because that is the surprise.
    cut: isLesson && cuts ? [wearing - 1] : random.shuffle(upTo(wearing)).slice(0, cuts),
  });

  // A single choice keeps its place through every try, so that no place is right more often than another.
  const single = hooks + cuts === 1 ? choose() : null;
  const isSmallest = (single?.tied[0] ?? single?.cut[0] ?? 0) % ((racked + wearing) / 2) === 0;
  const crosses = single ? !isSmallest : random.chance(CROSSING);
  // Beside floor 0, a child who ignores the signs would land close enough to pick the right bundle.
  const near = single && crosses && !isLesson ? 2 : 1;
  const isDecoyed = !single && random.chance(DECOYED);

  for (;;) {
    const plan = single ?? choose();
    const rack = bundles(racked, biggest, !!single, random).map((bundle) => bundle * (gears?.[0] ?? 1));
    const worn = bundles(wearing, biggest, false, random);
    const start = cuts ? sum(worn) : random.int(-far, far);
    const room: Room = { start, goal: 0, rack, hooks, worn, cuts, gears, crates, friendCrates };
    const load = loadOf(room, plan);
    const ends = floorsWith(room, load);
    const goal = ends.mimi - ends.goal;
    if ([start, goal].some((floor) => Math.abs(floor) < near || Math.abs(floor) > far)) continue;
    if (!isLesson && (start * goal < 0 !== crosses || (isDecoyed && usesClosest(room, plan, load)))) continue;
    if (!isFair(room, load)) continue;
    return {
      room: { ...room, goal },
      solution: [...plan.cut.map((at) => `worn-${at}`), ...plan.tied.map((at) => `rack-${at}`)],
    };
  }
}
