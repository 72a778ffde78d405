// Times-table facts, one by one.
import type { Level } from '../questions/question';
import type { Random } from '../random';
import type { Marking, Outcome } from './answer';
import type { Learner } from './learner';

export interface FactProgress {
  fact: string;
  skill: string;
  level: Level;
  strength: number;
}

const UNTRIED = 0.5;
/** How far one answer pulls the strength toward its own score. */
const PULL = 0.4;
/** A right answer slower than this was worked out, not remembered. */
export const RECALL_MS = 6000;
const SCORES = { remembered: 1, workedOut: 0.8, timeout: 0.2, wrong: 0 };
export const WEAK_BELOW = 0.6;
const WEAK_SHARE = 0.5;

/** Two quick right answers get there, and slow ones never do. */
export const isKnown = (strength: number) => strength > 0.81;

export function strengthAfter(before = UNTRIED, outcome: Outcome, ms: number): number {
  const score = SCORES[outcome !== 'right' ? outcome : ms < RECALL_MS ? 'remembered' : 'workedOut'];
  return before + PULL * (score - before);
}

/** From 0 (always missed) to 1 (known by heart) for a fact such as `7x8`, or `null` before it is tried. */
export function factStrength(learner: Learner, fact: string): number | null {
  return learner.facts.get(fact)?.strength ?? null;
}

export function factAfter(
  learner: Learner,
  fact: string,
  { skill, level, outcome, ms }: Marking,
): FactProgress {
  return { fact, skill, level, strength: strengthAfter(learner.facts.get(fact)?.strength, outcome, ms) };
}

/** Half of the time, a weak fact of this level or an easier one, where there is one. */
export function weakFact(
  learner: Learner,
  skillId: string,
  highest: Level,
  random: Random,
): FactProgress | undefined {
  const weak = [...learner.facts.values()].filter(
    ({ fact, skill, level, strength }) =>
      skill === skillId && level <= highest && strength < WEAK_BELOW && fact !== learner.recent[0]?.fact,
  );
  return weak.length > 0 && random.chance(WEAK_SHARE) ? random.pick(weak) : undefined;
}
