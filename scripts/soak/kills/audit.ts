import type { Answer } from '../../../src/rules/learner/answer';
import type { Shown } from './witness';

/** What a browser holds when it starts. */
export interface Stored {
  answers: Answer[];
  guesses: number[];
  /** What was typed for each of Sprint's facts, in the record and then in the run that is under way. */
  facts: number[];
  /** How many answers the saves of the adventure and of trips have counted. */
  answeredInSave: number;
  roomsInSave: number;
}

/** What is wrong with `after`, given what was there `before` and the feedback that was shown in between. */
export function audit(before: Stored, shown: readonly Shown[], after: Stored): string[] {
  const faults: string[] = [];
  const keeps = (old: unknown[], now: unknown[]) =>
    JSON.stringify(now.slice(0, old.length)) === JSON.stringify(old);
  if (
    !keeps(before.answers, after.answers) ||
    !keeps(before.guesses, after.guesses) ||
    !keeps(before.facts, after.facts)
  )
    faults.push('Answers that had outlived an earlier kill are gone or changed.');

  const answers = after.answers.slice(before.answers.length).filter(({ mode }) => mode !== 'sprint');
  const guesses = [...after.guesses.slice(before.guesses.length), ...after.facts.slice(before.facts.length)];
  const added = [...answers, ...guesses.map((guess) => ({ question: '', chosen: String(guess) }))];
  shown.forEach(({ prompt, chosen, warned }, index) => {
    const kept = added[index];
    if (!warned && !(kept?.chosen === chosen && kept.question.endsWith(prompt)))
      faults.push(`"${chosen}" for "${prompt || 'the genie or a Sprint'}" got its feedback, and is lost.`);
  });
  // One more can have landed just before its feedback.
  if (added.length > shown.length + 1)
    faults.push(`${added.length} answers were added, but only ${shown.length} got feedback.`);

  const counted = after.answeredInSave - before.answeredInSave;
  const recorded = answers.filter(({ mode }) => mode === 'adventure' || mode === 'trip').length;
  if (counted !== recorded) faults.push(`The saves counted ${counted} answers, but the record ${recorded}.`);
  const tried = after.roomsInSave - before.roomsInSave;
  const rooms = answers.filter(({ mode }) => mode === 'shrines').length;
  if (tried !== rooms) faults.push(`The shrines counted ${tried} rooms, but the record ${rooms}.`);
  return faults;
}
