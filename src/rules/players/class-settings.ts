import { valuesOf, type Fields } from '../stamps';
import type { LanguageId } from '../words/language';
import type { Profile, TeacherSettings } from './player';

export const TRIP_MINUTES = [8, 12, 18] as const;

/** What a teacher has set for the whole device. The grade and the ways to play are kept for players who come later. */
export interface ClassSettings extends TeacherSettings, Pick<Profile, 'grade'> {
  hideLeaderboards: boolean;
  /** About how long a trip lasts. */
  tripMinutes: (typeof TRIP_MINUTES)[number];
  /** Whether children on the roster are asked for their pictures. */
  passwords: boolean;
  /** Of the corner, the gate and print. `null` until the teacher chooses one. */
  teacherLanguage: LanguageId | null;
  /** The entries of the plans, which are parsed only where there are some: see `storage/plans/`. */
  [entry: `plan:${string}`]: unknown;
  /** By the id of each class that this device serves. `rules/camera/classes.ts` reads and checks them. */
  [ofClass: `${'secret' | 'name' | 'tablets'}:${string}`]: unknown;
}

const AT_FIRST: ClassSettings = {
  hideLeaderboards: false,
  tripMinutes: 12,
  passwords: true,
  teacherLanguage: null,
  grade: null,
  pace: null,
  source: null,
  answers: null,
  ceiling: null,
};

export const classSettingsOf = (fields: Fields<ClassSettings>): ClassSettings => ({
  ...AT_FIRST,
  ...valuesOf(fields),
});
