import type { Answer } from '../learner/answer';
import { isKnown, strengthAfter, WEAK_BELOW } from '../learner/facts';
import { withoutMashing } from '../learner/mashing';
import { nameOf } from './facts';
import { isRight, type Lap } from './laps';
import { sprintIn } from './record';

/** By a fact's name, from 0 (always missed) to 1 (known by heart). */
export type Strengths = Map<string, number>;

export function takeLap(strengths: Strengths, lap: Lap): void {
  const name = nameOf(lap);
  strengths.set(name, strengthAfter(strengths.get(name), isRight(lap) ? 'right' : 'wrong', lap.ms));
}

/** From every Sprint, and from the times tables in any other game. */
export function strengthsFrom(record: readonly Answer[]): Strengths {
  const strengths: Strengths = new Map();
  for (const answer of withoutMashing(record)) {
    const { fact, outcome, ms, helped } = answer;
    if (fact && !(helped && outcome === 'right'))
      strengths.set(fact, strengthAfter(strengths.get(fact), outcome, ms));
    for (const lap of sprintIn(answer)?.laps ?? []) takeLap(strengths, lap);
  }
  return strengths;
}

export const stateOf = (strength: number) =>
  strength < WEAK_BELOW ? 'missed' : isKnown(strength) ? 'known' : 'growing';
