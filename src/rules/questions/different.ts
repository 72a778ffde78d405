import type { Question } from './question';

const TRIES = 20;

/** What the child sees of a question, whatever the order of its choices. */
export function face({ story, prompt, picture, answer }: Question): string {
  return JSON.stringify([story, prompt, picture?.figure, answer]);
}

/** Asks until the question is not the last one again. */
export function differentFrom(last: Question | undefined, ask: () => Question): Question {
  let question = ask();
  for (let tries = 1; last && tries < TRIES && face(question) === face(last); tries++) question = ask();
  return question;
}
