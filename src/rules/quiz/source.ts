import type { Input } from '../questions/kinds';
import { reordered } from '../questions/kinds/choice';
import type { Level, Question } from '../questions/question';
import type { Random } from '../random';
import { plain } from '../words/show';
import { wordsOfBankQuestion } from './bank-words';
import { keepsOrder } from './fixed-order';
import type { BankQuestion, Difficulty, Subject } from './quiz-question';
import { fromWritten, hasChoices } from './written-question';

/** Where a quiz gets its questions. */
export interface QuizSource {
  /** A teacher's pack has one. */
  name?: string;
  /** An id is what a player's list of used-up questions holds. */
  entries: readonly { id: string; question: Question }[];
}

const LEVEL_OF: Record<Difficulty, Level> = { easy: 1, medium: 2, hard: 3, extreme: 3 };
export const PACK_LEVEL: Level = 2;

/** What a planned pack's answers name as their skill, so that no other quiz counts for the goal. */
export const PACK_SKILL = 'quiz-pack';

/** What the learning record says of how hard a source's questions are. */
export const levelOf = ({ difficulty, pack }: { difficulty: Difficulty; pack?: string }) =>
  pack ? PACK_LEVEL : LEVEL_OF[difficulty];

export function bankSource(
  bank: readonly BankQuestion[],
  difficulty: Difficulty,
  subjects: readonly Subject[],
): QuizSource {
  const entries = bank
    .filter((entry) => entry.difficulty === difficulty && subjects.includes(entry.subject))
    .map((entry) => {
      const { id, subject, correctIndex } = entry;
      const words = wordsOfBankQuestion(entry);
      const accepted = words.choices.filter((_, index) => index === correctIndex);
      return { id, question: fromWritten({ ...words, subject, accepted }, levelOf({ difficulty })) };
    });
  return { entries };
}

function shuffled(input: Input, random: Random): Input {
  if (!hasChoices(input) || keepsOrder(input.choices.map((choice) => plain(choice)))) return input;
  const order = random.shuffle([...input.choices.keys()]);
  if (input.kind === 'choice') return reordered(input, order);
  return {
    ...input,
    choices: order.map((old) => input.choices[old] ?? ''),
    right: order.flatMap((old, place) => (input.right.includes(old) ? place : [])),
  };
}

/** A question that is not among those `asked`, with its choices in a fresh order, and the list to pass next time. */
export function drawQuestion(
  { entries }: QuizSource,
  asked: readonly string[],
  random: Random,
): { question: Question; asked: string[] } {
  const used = new Set(asked);
  let fresh = entries.filter(({ id }) => !used.has(id));
  let kept = asked;
  if (fresh.length === 0) {
    // Only this source's questions come round again, and not the one just asked.
    const own = new Set(entries.map(({ id }) => id));
    kept = asked.filter((old) => !own.has(old));
    fresh = entries.filter(({ id }) => id !== asked.at(-1) || entries.length === 1);
  }
  const { id, question } = random.pick(fresh);
  return { question: { ...question, input: shuffled(question.input, random) }, asked: [...kept, id] };
}
