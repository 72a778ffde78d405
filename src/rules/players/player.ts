import type { Goal } from '../classroom/goals';
import type { CarriedLevel } from '../learner/carried';
import type { Grade } from '../questions/skill';

export const PACES = ['standard', 'relaxed', 'no-timer'] as const;
export type Pace = (typeof PACES)[number];

export const QUESTION_SOURCES = ['by-region', 'my-level'] as const;
export type QuestionSource = (typeof QUESTION_SOURCES)[number];

export const CAT_COUNT = 8;
export const LONGEST_NAME = 30;
export const MOST_PLAYERS = 500;
export const FIRST_MUSIC_VOLUME = 0.4;

export interface Settings {
  pace: Pace;
  source: QuestionSource;
  readAloud: boolean;
  largerText: boolean;
  highContrast: boolean;
  /** `null` follows the system. */
  reducedMotion: boolean | null;
  leftHanded: boolean;
  /** From 0 to 1. */
  effectsVolume: number;
  musicVolume: number;
}

/** What a child tells the game about themselves. */
export interface Profile {
  name: string;
  /** From 1 to `CAT_COUNT`. */
  cat: number;
  grade: Grade | null;
}

/** What a teacher has set for a child. `null` leaves it to the child. */
export interface TeacherSettings {
  pace: Pace | null;
  source: QuestionSource | null;
  changedAt: number;
}

export const NO_TEACHER_SETTINGS: TeacherSettings = { pace: null, source: null, changedAt: 0 };

export interface Player extends Profile {
  id: string;
  /** Players from other tablets who, a teacher has said, are this same child. */
  otherIds: string[];
  createdAt: number;
  profileChangedAt: number;
  /** When a setting last changed, so that two copies of a player can be told apart. */
  changedAt: number;
  settings: Settings;
  teacher: TeacherSettings;
  /** The ids of entries that a teacher has taken off the leaderboards. */
  clearedScores: string[];
  /** Oldest first. */
  goals: Goal[];
  carriedLevels: CarriedLevel[];
}

export function firstSettings(grade: Grade | null): Settings {
  const young = grade === 1 || grade === 2;
  return {
    pace: young || grade === null ? 'relaxed' : 'standard',
    source: grade === 1 ? 'my-level' : 'by-region',
    readAloud: young,
    largerText: false,
    highContrast: false,
    reducedMotion: null,
    leftHanded: false,
    effectsVolume: 0.7,
    musicVolume: FIRST_MUSIC_VOLUME,
  };
}

export function createPlayer(profile: Profile, id: string, now: number): Player {
  return {
    ...profile,
    id,
    otherIds: [],
    createdAt: now,
    profileChangedAt: now,
    changedAt: now,
    settings: firstSettings(profile.grade),
    teacher: NO_TEACHER_SETTINGS,
    clearedScores: [],
    goals: [],
    carriedLevels: [],
  };
}
