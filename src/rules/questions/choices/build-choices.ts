import type { Random } from '../../random';
import type { ChoiceDraft, Mistake } from '../draft';
import type { Choice, Question } from '../question';
import { type Amount, isWellFormed, sizeOf, toValue, type Value } from '../value';
import { pickFromFairHand } from './fair-hand';
import { drawLineup, type Lineup } from './lineup';
import { createPool } from './pool';

interface WrongChoice {
  value: Value;
  mistake?: Mistake;
}

const LINEUPS_DRAWN = 40;

/** Four choices of distinct value, in random order, that do not point at the answer. */
export function buildChoices(draft: ChoiceDraft, random: Random): Pick<Question, 'choices' | 'correctIndex'> {
  const answer = toValue(draft.answer);
  if (!isWellFormed(answer)) throw new Error(`The answer "${answer.text}" is not exact.`);

  const wrong = draft.others ? givenChoices(draft, draft.others) : balancedChoices(draft, random);
  const choices = random.shuffle(wrong.map(toChoice));
  const correctIndex = random.int(0, choices.length);
  choices.splice(correctIndex, 0, { text: answer.text });
  return { choices, correctIndex };
}

function balancedChoices(draft: ChoiceDraft, random: Random): WrongChoice[] {
  const pool = createPool(draft);
  const lineups: Lineup[] = [];
  for (let i = 0; i < LINEUPS_DRAWN; i++) {
    const lineup = drawLineup(pool, i % 4, random);
    if (lineup) lineups.push(lineup);
  }
  const fair = pickFromFairHand(lineups, random);
  if (!fair) throw new Error(`There are too few wrong choices for ${pool.answer.value.text}.`);
  return fair.slice(1);
}

function givenChoices({ answer, mistakes }: ChoiceDraft, others: readonly Amount[]): WrongChoice[] {
  if (others.length !== 3 || new Set([answer, ...others].map(sizeOf)).size !== 4) {
    throw new Error('A question needs four choices of distinct value.');
  }
  const made = mistakes.filter((mistake) => mistake !== false);
  return others.map((other) => ({
    value: toValue(other),
    mistake: made.find(({ value }) => sizeOf(value) === sizeOf(other)),
  }));
}

function toChoice({ value, mistake }: WrongChoice): Choice {
  return { text: value.text, ...(mistake && { misconception: mistake.misconception, note: mistake.note }) };
}
