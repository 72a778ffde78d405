import { wayToPlay } from '../../rules/players/way-to-play';
import type { Grade } from '../../rules/questions/skill';
import { courseOf, firstCourse, idOf, type Course } from '../../rules/sprint/course';
import { readLaps, type Lap } from '../../rules/sprint/laps';
import type { Sprints } from '../../rules/sprint/progress';
import { plannedTopic } from '../goals/runs';
import type { Session } from '../players/session';

/** After damage, play goes on from the last good copy. */
export function sprintsOf(session: Session): Sprints | undefined {
  const slot = session.slot('sprint');
  return (slot.status === 'ok' ? slot.save : slot.status === 'damaged' ? slot.spare : null)?.state;
}

export function bestRun(session: Session, course: Course): Lap[] {
  return readLaps(sprintsOf(session)?.bests[idOf(course)]?.laps ?? '', course.operation);
}

export function unfinishedRun(session: Session): { course: Course; laps: Lap[]; ms: number } | undefined {
  const { run, course: id = '' } = sprintsOf(session) ?? {};
  const course = courseOf(id);
  return run && course ? { course, laps: readLaps(run.laps, course.operation), ms: run.ms } : undefined;
}

export const plannedCourse = (session: Session) => courseOf(plannedTopic(session, 'sprint') ?? '');

/** Under the teacher's ceiling. */
export function gradeFor({ player }: Session): Grade {
  const { grade, teacher } = player.value;
  return Math.min(grade ?? 1, teacher.ceiling ?? Infinity) as Grade;
}

export const allowsClock = ({ player }: Session) => wayToPlay(player.value).pace !== 'no-timer';

/** The teacher's work, or else the child's last choice, or else their grade's. */
export const offeredCourse = (session: Session): Course =>
  plannedCourse(session) ?? courseOf(sprintsOf(session)?.course ?? '') ?? firstCourse(gradeFor(session));
