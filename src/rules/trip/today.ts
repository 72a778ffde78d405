// What a child's trips leave behind, and the one that is under way.
import type { Fighter } from '../battle/battle';
import { highestCounts } from '../contents';
import type { Mastery } from '../learner/mastery';
import type { Response } from '../questions/kinds';
import type { Question } from '../questions/question';
import type { Grade } from '../questions/skill';
import type { Progress } from '../saves/progress';

export const STORY_TRIPS = 108;
export const STOP_KINDS = ['visitor', 'lesson', 'battle', 'room', 'finale'] as const;
export type StopKind = (typeof STOP_KINDS)[number];
export const STAGES = ['opening', 'walking', 'closing', 'ending'] as const;

/** A visitor's or a lesson's untimed questions. */
export interface Talk {
  skills: string[];
  size: number;
  /** Whether each answer so far was right. */
  marks: boolean[];
  question: Question;
  /** A lesson opens with this, worked. */
  example?: Question;
  halfWorked: boolean;
  /** Once the question is marked. */
  given?: Response;
}

export interface Trip {
  /** Gives the map and the cast. */
  seed: number;
  random: number;
  grade: Grade;
  minutes: number;
  region: string;
  errand: string;
  /** Its place in the story, from 0, or `null` for an errand alone. */
  episode: number | null;
  stops: StopKind[];
  /** The id of the enemy at the finale. */
  finale: string;
  stage: (typeof STAGES)[number];
  slide: number;
  /** Mimi's moves in each leg so far. */
  trail: string[];
  foundSecret: boolean;
  talk?: Talk;
  /** While she is in the shrine: how many rooms she has tried, and whether she may go on. */
  room?: { tried: number; done: boolean };
  /** An enemy keeps its bruises when Mimi runs or rests. */
  foe?: { hp: number; left: number };
  /** How many questions have been answered, and about how long they took. */
  asked: number;
  askedMs: number;
  /** Where the child stood before the trip, in each skill that it has asked. */
  worked: Record<string, Mastery>;
  /** For the ending to show. The rewards themselves are on the child's card. */
  earned: { shells: number; ribbons: number };
}

export interface Today extends Fighter {
  /** How many of the story's trips are finished. */
  story: number;
  /** When the last of them began, by the clock and by the calendar. */
  storyBegan?: { at: number; date: number };
  /** Ids of the errands that have come, the latest last. */
  errands: string[];
  trip: Trip | null;
}

export const TODAY_PROGRESS: Progress<Today> = {
  play: ({ story, stats, trip }) => [story, stats.answered, trip?.trail.join().length ?? 0],
  join: (today, other) => ({
    ...today,
    story: Math.max(today.story, other.story),
    errands: [...other.errands.filter((id) => !today.errands.includes(id)), ...today.errands],
    inventory: highestCounts([today.inventory, other.inventory]) as Today['inventory'],
  }),
  outlastsGames: true,
};
