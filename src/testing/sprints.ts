import type { Answer } from '../rules/learner/answer';
import { courseOf, type Course } from '../rules/sprint/course';
import { answerTo, factsOf } from '../rules/sprint/facts';
import { writeLaps, type Lap } from '../rules/sprint/laps';
import type { Sprints } from '../rules/sprint/progress';
import { sprintMarking } from '../rules/sprint/record';
import { MINUTE_MS } from '../rules/sprint/run';
import { someAnswer } from './children';

export const course = (id: string) => courseOf(id) as Course;

/** The course's facts in order, evenly over a minute. The misses come first. */
export function someLaps(id: string, right: number, wrong = 0): Lap[] {
  const facts = factsOf(course(id));
  const ms = Math.floor(MINUTE_MS / (right + wrong + 1));
  return Array.from({ length: right + wrong }, (_, at) => at).flatMap((at) => {
    const fact = facts[at % facts.length];
    return fact ? { ...fact, given: answerTo(fact) + Number(at < wrong), ms, at: (at + 1) * ms } : [];
  });
}

/** A finished Sprint, as the record holds it. */
export const someSprint = (number: number, id: string, laps: Lap[], changes: Partial<Answer> = {}) =>
  someAnswer(number, { ...sprintMarking(course(id), laps, MINUTE_MS), mode: 'sprint', ...changes });

export const withBest = (id: string, right: number, run: Sprints['run'] = null): Sprints => ({
  course: id,
  run,
  bests: { [id]: { right, laps: writeLaps(someLaps(id, right)) } },
});
