import type { Outcome } from '../learner/answer';
import type { Difficulty, Subject } from '../quiz/quiz-question';
import type { QuizQuestion } from '../quiz/source';

export const MAP_IDS = ['sunny-lane', 'oasis-loop', 'frosty-fork'] as const;
export type MapId = (typeof MAP_IDS)[number];

export const DEFENDER_IDS = ['duckling', 'tortoise', 'hedgehog', 'seal', 'walrus', 'drummer'] as const;
export type DefenderId = (typeof DEFENDER_IDS)[number];

export const RANKS = [1, 2, 3] as const;
export type Rank = (typeof RANKS)[number];

export interface Defender {
  kind: DefenderId;
  level: Rank;
  /** What was spent on it since it last fought, which selling gives back in full. */
  unused: number;
}

/** `boss`: the question came as the boss appeared, and the round is still to be fought. */
export type Phase =
  | { name: 'building' | 'fighting' | 'won' | 'over' }
  | { name: 'asking'; question: QuizQuestion; boss: boolean }
  | {
      name: 'marked';
      question: QuizQuestion;
      boss: boolean;
      outcome: Outcome | 'skipped';
      chosen: string | null;
    };

export interface Topics {
  difficulty: Difficulty;
  subjects: Subject[];
  /** The id of a teacher's pack. The difficulty and subjects then count only if it is deleted. */
  pack?: string;
}

/** One try at holding a map. */
export interface Run {
  seed: number;
  map: MapId;
  /** `null` in Arcade Mode. */
  topics: Topics | null;
  /** The round that is being fought, asked about or prepared for. */
  round: number;
  phase: Phase;
  hearts: number;
  coins: number;
  /** By building spot. */
  defenders: (Defender | null)[];
}

/** What a player carries from run to run at one difficulty. */
export interface QuizRecord {
  streak: number;
  /** Ids of the questions that are used up. */
  asked: string[];
}

export type DefenseMode = 'arcade' | 'learning';

/** All that Village Defense saves for a player. */
export interface Defense {
  runs: Record<DefenseMode, Run | null>;
  /** By difficulty, or by pack. */
  records: Record<string, QuizRecord>;
  /** The furthest round of any run. */
  furthest: number;
}
