// How many questions fill a stop, for this child.
import type { Marking } from '../learner/answer';
import type { StopKind, Trip } from './today';

export interface Tempo {
  /** For one answer. */
  answerMs: number;
  /** The share that are right. */
  right: number;
}

export const EXPLANATION_MS = 12_000;
export const VERDICT_MS = 900;
export const EXAMPLE_MS = 30_000;
export const ROOM_MS = 50_000;
/** An errand's yard, and the way into and out of its stop. */
const LEG_MS = 23_000;
/** With second tries and the paw's lessons. */
const ROOMS = 1.6;
const SCENES_MS = { story: 50_000, errand: 20_000 };

const LATELY = 40;
/** A new child is taken to have given this many answers at the usual tempo. */
const USUAL = { answerMs: 7000, right: 0.8, answers: 4 };
/** Any longer, and the child was away. */
const LONGEST_ANSWER_MS = 60_000;
const QUESTIONS = { fewest: 3, most: 24 };
const SHARES: Record<StopKind, number> = { visitor: 1, lesson: 0.9, battle: 1, room: 0, finale: 1.4 };

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
const answerMs = ({ ms }: Marking) => Math.min(ms, LONGEST_ANSWER_MS);

export const timeOf = (marking: Marking) =>
  answerMs(marking) + VERDICT_MS + (marking.outcome === 'right' ? 0 : EXPLANATION_MS);

/** A room or a whole Sprint is not one answer, and a check-up asks what has not been taught. */
const UNLIKE_A_TRIP = ['shrines', 'sprint', 'check-up'];

export function tempoOf(record: readonly (Marking & { mode: string })[]): Tempo {
  const lately = record.slice(-LATELY).filter(({ mode }) => !UNLIKE_A_TRIP.includes(mode));
  const mean = (usual: number, of: (marking: Marking) => number) =>
    (usual * USUAL.answers + sum(lately.map(of))) / (USUAL.answers + lately.length);
  return {
    answerMs: mean(USUAL.answerMs, answerMs),
    right: mean(USUAL.right, ({ outcome }) => Number(outcome === 'right')),
  };
}

/** The next stop gets its share of the time that is left, so a stop that ran long shortens the rest. */
export function questionsAtStop({ minutes, stops, episode, askedMs, trail }: Trip, tempo: Tempo): number {
  const fixed =
    stops.length * LEG_MS + SCENES_MS[episode === null ? 'errand' : 'story'] + EXAMPLE_MS + ROOMS * ROOM_MS;
  const shares = stops.slice(trail.length - 1).map((kind) => SHARES[kind]);
  const ms = ((minutes * 60_000 - fixed - askedMs) * (shares[0] ?? 0)) / sum(shares);
  const each = tempo.answerMs + VERDICT_MS + (1 - tempo.right) * EXPLANATION_MS;
  return Math.min(QUESTIONS.most, Math.max(QUESTIONS.fewest, Math.round(ms / each)));
}
