// A run is stored as text, one word to a fact, because a year of them goes into every backup.
import type { Operation } from './course';
import { answerTo, type Fact } from './facts';

/** One answered fact. */
export interface Lap extends Fact {
  given: number;
  /** How long it took, and how far into the run it was answered. */
  ms: number;
  at: number;
}

export const isRight = (lap: Lap) => lap.given === answerTo(lap);

export const countRight = (laps: readonly Lap[]) => laps.filter(isRight).length;

export const writeLaps = (laps: readonly Lap[]) =>
  laps.map(({ left, right, given, ms, at }) => [left, right, given, ms, at].join()).join(' ');

export function readLaps(text: string, operation: Operation): Lap[] {
  return (text.match(/\d+(,\d+){4}/g) ?? []).map((word) => {
    const [left = 0, right = 0, given = 0, ms = 0, at = 0] = word.split(',').map(Number);
    return { operation, left, right, given, ms, at };
  });
}
