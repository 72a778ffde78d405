// A whole Sprint is one entry in the learning record, under a skill that the learner does not know. So quick slips
// against a clock move neither ability nor mastery, and are not taken for mashing.
import type { Marking } from '../learner/answer';
import { courseOf, idOf, type Course } from './course';
import { countRight, readLaps, writeLaps, type Lap } from './laps';
import { isEarnest, isOver } from './run';

const SKILL = 'sprint-';

export const courseOfSkill = (skill: string) =>
  skill.startsWith(SKILL) ? courseOf(skill.slice(SKILL.length)) : undefined;

/** It is right where it was a real try, wrong where it was not, and a time-out where it was left unfinished. */
export function sprintMarking(course: Course, laps: readonly Lap[], ms: number): Marking {
  return {
    skill: SKILL + idOf(course),
    level: 1,
    question: 'Sprint',
    rightAnswer: `${laps.length}`,
    chosen: `${countRight(laps)}`,
    outcome: !isEarnest(laps) ? 'wrong' : isOver(course, laps, ms) ? 'right' : 'timeout',
    choicesShown: 0,
    ms,
    laps: writeLaps(laps),
  };
}

/** The Sprint that an entry holds, unless it was no real try. */
export function sprintIn({ skill, outcome, laps }: Marking): { course: Course; laps: Lap[] } | undefined {
  if (laps === undefined || outcome === 'wrong') return;
  const course = courseOfSkill(skill);
  return course && { course, laps: readLaps(laps, course.operation) };
}
