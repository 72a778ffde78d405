import type { Outcome } from '../learner/answer';
import type { Response } from '../questions/kinds';
import type { Question } from '../questions/question';
import type { Difficulty, Subject } from '../quiz/quiz-question';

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

/** How far a player had got with a question when it was saved. */
export interface Thinking {
  /** The choice or the typed text that is not yet submitted. */
  response: Response;
  spentMs: number;
  helped?: boolean;
}

export type Verdict = Outcome | 'skipped';

interface Posed {
  question: Question;
  /** The question came as the boss appeared, and the round is still to be fought. */
  boss: boolean;
  /** Only under My math, which asks several in a row: how the round's questions before this one went. */
  earlier?: Verdict[];
}

export type Asked =
  | (Posed & { name: 'asking'; thinking?: Thinking })
  | (Posed & { name: 'marked'; outcome: Verdict; chosen: Response | null });

export type Phase = { name: 'building' | 'fighting' | 'won' | 'over' } | Asked;

/** The name of My math's streak and of its leaderboard. */
export const MY_MATH = 'my-math';

export interface Topics {
  difficulty: Difficulty;
  subjects: Subject[];
  /** The id of a teacher's pack. The difficulty and subjects then count only if it is deleted. */
  pack?: string;
  /** Generated questions at the child's level. The difficulty and subjects then count for nothing. */
  myMath?: true;
}

/** What a player can do while a round is being fought. */
export type Order =
  | { type: 'build'; spot: number; kind: DefenderId }
  | { type: 'upgrade' | 'sell'; spot: number };

/** A round as far as it was fought. The field has no luck in it, so this is enough to bring it back exactly. */
export interface Fought {
  ticks: number;
  orders: (Order & { tick: number })[];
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
  /** Only in a save made in mid-round. The other fields are then as they stood when the round began. */
  fought?: Fought;
  /** The id of the leaderboard entry for its win. */
  winEntry?: string;
}

/** What a player picks before a run. */
export type Choices = Pick<Run, 'map' | 'topics'>;

/** What a player carries from run to run at one difficulty. */
export interface QuizRecord {
  streak: number;
  /** Ids of the questions that are used up. */
  asked: string[];
}

export type DefenseMode = 'arcade' | 'learning';

/** All that one mode of Village Defense saves for a player. */
export interface Defense {
  run: Run | null;
  /** By `recordKey`. */
  records: Record<string, QuizRecord>;
  /** The furthest round of any run. */
  furthest: number;
  /** Those of the latest run, which outlast it. */
  choices?: Choices;
}
