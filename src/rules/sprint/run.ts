import { WEAK_BELOW, isKnown, RECALL_MS } from '../learner/facts';
import type { Random } from '../random';
import type { Course } from './course';
import { factsOf, nameOf, type Fact } from './facts';
import { countRight, isRight, type Lap } from './laps';

export const MINUTE_MS = 60_000;
export const UNTIMED_FACTS = 20;

/** While some facts are weak, about this share of a run asks them. More would make it a run of misses. */
const WEAK_SHARE = 1 / 3;
/** A fact sits out this many, so that its answer is recalled and not copied. */
const APART = 3;
const HASTY_MS = 1500;
const FEWEST_FACTS = 3;
const MOST_TO_WORK_ON = 4;

export function nextFact(
  course: Course,
  laps: readonly Lap[],
  strengths: ReadonlyMap<string, number>,
  random: Random,
): Fact {
  const lately = laps.slice(-APART).map(nameOf);
  const rested = factsOf(course).filter((fact) => !lately.includes(nameOf(fact)));
  const strengthOf = (fact: Fact) => strengths.get(nameOf(fact));
  const weak = rested.filter((fact) => (strengthOf(fact) ?? 1) < WEAK_BELOW);
  if (weak.length > 0 && random.chance(WEAK_SHARE)) return random.pick(weak);
  // A fact that is not yet known by heart comes twice as often as one that is.
  return random.pick([...rested, ...rested.filter((fact) => !isKnown(strengthOf(fact) ?? 0))]);
}

export const isOver = ({ timed }: Course, laps: readonly Lap[], ms: number) =>
  timed ? ms >= MINUTE_MS : laps.length >= UNTIMED_FACTS;

/** Whether the child really tried. Any number of honest misses is a real try, but idling and mashing are not. */
export function isEarnest(laps: readonly Lap[]): boolean {
  const hasty = laps.filter((lap) => !isRight(lap) && lap.ms < HASTY_MS);
  return laps.length >= FEWEST_FACTS && hasty.length < laps.length / 2;
}

/** How many the best run had right at this point: by the clock, or with no clock after as many facts. */
export function bestSoFar({ timed }: Course, best: readonly Lap[], laps: readonly Lap[], ms: number): number {
  return countRight(timed ? best.filter(({ at }) => at <= ms) : best.slice(0, laps.length));
}

/** Those that were missed, and then those that were worked out slowly against a clock. */
export function factsToWorkOn({ timed }: Course, laps: readonly Lap[]): Fact[] {
  const slow = laps.filter(({ ms }) => timed && ms >= RECALL_MS).sort((a, b) => b.ms - a.ms);
  const byName = new Map([...laps.filter((lap) => !isRight(lap)), ...slow].map((lap) => [nameOf(lap), lap]));
  return [...byName.values()].slice(0, MOST_TO_WORK_ON);
}
