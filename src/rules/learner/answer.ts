import { KIND_NAMES, kindOf, type KindName, type Response } from '../questions/kinds';
import { mark, mistakesOnOffer } from '../questions/mark';
import { wordsOf, type Level, type Question } from '../questions/question';
import { plain } from '../words/show';

export type Mode =
  | 'adventure'
  | 'practice'
  | 'defense'
  | 'shrines'
  | 'trip'
  | 'sprint'
  | 'together'
  | 'check-up';

export const OUTCOMES = ['right', 'wrong', 'timeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The question of a miss in no language, with its picture and its choices, for a report's example. */
export type Example = Pick<Question, 'story' | 'prompt' | 'picture' | 'input' | 'answer'> & {
  response: Response;
};

/** One marked question. */
export interface Marking {
  skill: string;
  level: Level;
  /** The story and prompt as plain text. */
  question: string;
  rightAnswer: string;
  /** `null` after a time-out. */
  chosen: string | null;
  outcome: Outcome;
  misconception?: string;
  fact?: string;
  /** Answers from before there were kinds have none. */
  kind?: KindName;
  /** It was given after Show me. It counts for the game, and not for mastery. */
  helped?: boolean;
  /** The mistakes, suspected or not yet tried, that the question was asked to let show, and did. */
  offered?: string[];
  /** After a wrong choice: the mistakes that the child may have looked for among the choices, in vain. */
  notOffered?: string[];
  /**
   * An `Example` as JSON, kept where the miss shows a known mistake. A report reads thousands and shows a few, and as
   * objects they would double the time that it takes to read a record.
   */
  example?: string;
  /** Only a Sprint has these, all in one entry: see `rules/sprint/record.ts`. */
  laps?: string;
  /** Only in a check-up: see `rules/check-ups/sittings.ts`. */
  checkUp?: string;
  /** A guess is right one time in this many; 0 for a typed answer. */
  choicesShown: number;
  ms: number;
}

/** An entry in a player's learning record. */
export interface Answer extends Marking {
  id: string;
  /** The tablet, as a teacher knows it. It outlives an erased database. */
  device: string;
  /** The database that first stored it. */
  writer: string;
  /** Its place among that writer's answers for this card, from 1. It is 0 until it has been stored. */
  number: number;
  /** Orders the record: see `order.ts`. */
  stamp: number;
  /** What the tablet's clock said, which may be wrong. */
  at: number;
  /** A `Mode`, or a game of a later version. Its answers count like any other. */
  mode: string;
  /** The id of the goal that it was given under. */
  goal?: string;
}

/** Too quick for anyone to have thought. */
export function isQuick({ kind = 'choice', ms }: Marking): boolean {
  return ms < kindOf({ kind: KIND_NAMES.includes(kind) ? kind : 'choice' }).hastyMs;
}

/** A mashed button, not a mistake in math. */
export function isHasty(marking: Marking): boolean {
  return marking.outcome === 'wrong' && isQuick(marking);
}

/** `response` is `null` after a time-out. It must not be unfinished. */
export function markingOf(
  question: Question,
  {
    response,
    choicesShown,
    ms,
    helped,
  }: { response: Response | null; choicesShown?: number; ms: number; helped?: boolean },
): Marking {
  const { story, prompt, picture, input, answer, fact, offers } = question;
  const luck = kindOf(input).guessChance(input);
  const marked = response === null ? null : mark(question, response);
  if (marked?.is === 'unfinished') throw new Error('An unfinished answer is never recorded.');
  const mistake = marked?.is === 'wrong' && marked.mistake;
  const onOffer = marked?.is === 'wrong' ? mistakesOnOffer(question) : null;
  const notOffered = onOffer
    ? [...new Set(question.mistakes.map(({ id }) => id))].filter((id) => !onOffer.includes(id))
    : [];
  return {
    skill: question.skill,
    level: question.level,
    question: plain(wordsOf(question)),
    rightAnswer: plain(question.answer),
    chosen: response === null ? null : plain(kindOf(input).describe(input, response)),
    outcome: marked?.is ?? 'timeout',
    ...(mistake && {
      misconception: mistake.id,
      example: JSON.stringify({ story, prompt, picture, input, answer, response }),
    }),
    ...(fact && { fact }),
    ...(notOffered.length > 0 && { notOffered }),
    kind: input.kind,
    ...(helped && { helped }),
    ...(offers?.length && { offered: offers }),
    choicesShown: choicesShown ?? (luck > 0 ? Math.round(1 / luck) : 0),
    ms: Math.max(0, Math.round(ms)),
  };
}
