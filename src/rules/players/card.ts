import { highestCounts } from '../contents';
import { mergeGoals, type Goal } from '../goals/goals';
import { mergeCarried, type CarriedLevel } from '../learner/carried';
import type { Grade } from '../questions/skill';
import { mergeFields, type Fields } from '../stamps';
import type { Look } from './looks';
import type { Password } from './password';
import type { AnswerWay, Pace, Profile, QuestionSource, Settings, Supports } from './player';

export interface Details extends Omit<Profile, keyof Look>, Supports {
  /** One field, so that no merge puts one tablet's cat in another's outfit. */
  look: Look;
  password: Password;
  teacherPace: Pace | null;
  teacherSource: QuestionSource | null;
  teacherAnswers: AnswerWay | null;
  teacherCeiling: Grade | null;
  deleted: boolean;
  classId: string;
  /** The number of the child's home tablet. */
  home: number | null;
  /** What a Move brought in place of the record, as JSON. Its stamp counts the answers that it covers. */
  standing: string;
}

/** What is stored about a player, apart from their work. Any two copies merge, in any order, to the same card. */
export interface PlayerCard {
  id: string;
  details: Fields<Details>;
  /** Only those that the child has chosen. The rest follow the grade. */
  settings: Fields<Settings>;
  /** By id: whether another card is this same child. Of two cards, the one with the lower id says so. */
  joins: Fields<Record<string, boolean>>;
  goals: Goal[];
  carriedLevels: CarriedLevel[];
  clearedScores: string[];
  /** Counters and sets that only grow. `rules/rewards/` names them. */
  earned: Record<string, number>;
  /** What the child has done with those: where each thing stands, what Mimi wears and who follows her. */
  arranged: Fields<Record<string, string | null>>;
}

/** A change, as the parts to merge into a card. It is given what is stored now, so that its stamps follow those. */
export type Edit = (seen: PlayerCard) => Partial<PlayerCard>;

export function blankCard(id: string): PlayerCard {
  return {
    id,
    details: {},
    settings: {},
    joins: {},
    goals: [],
    carriedLevels: [],
    clearedScores: [],
    earned: {},
    arranged: {},
  };
}

/** The result has the id of `card`. */
export function mergeCards(card: PlayerCard, parts: Partial<PlayerCard>): PlayerCard {
  const other = { ...blankCard(card.id), ...parts };
  return {
    id: card.id,
    details: mergeFields(card.details, other.details),
    settings: mergeFields(card.settings, other.settings),
    joins: mergeFields(card.joins, other.joins),
    goals: mergeGoals([...card.goals, ...other.goals]),
    carriedLevels: mergeCarried([...card.carriedLevels, ...other.carriedLevels]),
    clearedScores: [...new Set([...card.clearedScores, ...other.clearedScores])].sort(),
    earned: highestCounts([card.earned, other.earned]),
    arranged: mergeFields(card.arranged, other.arranged),
  };
}

/** What one child's cards say together. */
export const addUpCards = (cards: readonly PlayerCard[]) =>
  cards.reduce(mergeCards, blankCard(cards[0]?.id ?? ''));

/** Changes only the card `id` among a child's cards, so that the others are as they were if they are parted. */
export function editCards(cards: readonly PlayerCard[], id: string, edit: Edit): PlayerCard[] {
  return cards.map((card) => (card.id === id ? mergeCards(card, edit(addUpCards(cards))) : card));
}

/** What stays of a deleted card: enough that an older file does not bring the child back. */
export function erasedCard({ id, details: { deleted }, joins }: PlayerCard): PlayerCard {
  return { ...blankCard(id), details: deleted ? { deleted } : {}, joins };
}
