import { stampAfter } from '../latest';
import { createPlayer, type Player, type Profile, type TeacherSettings } from '../players/player';
import type { TeacherChanges } from './roster';

/** What a teacher has set for everyone, kept for the players who come later. */
export type ForEveryone = TeacherSettings & Pick<Profile, 'grade'>;

const NOTHING: ForEveryone = { grade: null, pace: null, source: null, changedAt: 0 };

/** What `changes` leaves out stays as it is. */
export function changeForEveryone(before = NOTHING, changes: TeacherChanges, now: number): ForEveryone {
  const { grade = before.grade, pace = before.pace, source = before.source } = changes;
  return { grade, pace, source, changedAt: stampAfter(before.changedAt, now) };
}

/** A new player with the class's settings. A grade of their own comes before the class's. */
export function joinClass(
  profile: Profile,
  { grade, pace, source } = NOTHING,
  id: string,
  now: number,
): Player {
  const player = createPlayer({ ...profile, grade: profile.grade ?? grade }, id, now);
  // The early stamp lets whatever a teacher has set for this child on another tablet win a merge.
  return pace || source ? { ...player, teacher: { pace, source, changedAt: 1 } } : player;
}
