// A check-up has no save. Its answers say where they belong, so the record alone resumes it and reports it.
import { entry } from '../collections';
import type { Answer, Marking } from '../learner/answer';
import type { Question } from '../questions/question';
import type { Way } from '../questions/skill';
import { createRandom, seedOf } from '../random';
import { plain } from '../words/show';
import type { Item } from './outline';

/** The mode of its answers, and their skill too, since work that has not been taught must not move a child's level. */
export const CHECK_UP = 'check-up';

export interface Sitting {
  id: string;
  topic: string;
  size: number;
  /** By place in the outline. */
  answers: Map<number, { skill: string; answer: Answer }>;
}

export const isFinished = ({ answers, size }: Sitting) => answers.size >= size;

export function markingIn(
  { id, topic, size }: Omit<Sitting, 'answers'>,
  place: number,
  { skill, level, question, rightAnswer, chosen, outcome, kind, choicesShown, ms }: Marking,
): Marking {
  const checkUp = [id, topic, size, place, skill].join(' ');
  return { skill: CHECK_UP, level, question, rightAnswer, chosen, outcome, kind, choicesShown, ms, checkUp };
}

/** In the order in which they began. Where two tablets asked one place, the first answer counts. */
export function sittingsIn(record: readonly Answer[]): Sitting[] {
  const sittings = new Map<string, Sitting>();
  for (const answer of record) {
    if (!answer.checkUp) continue;
    const [id = '', topic = '', size, place, skill = ''] = answer.checkUp.split(' ');
    const { answers } = entry(sittings, `${id} ${topic}`, () => ({
      id,
      topic,
      size: Number(size),
      answers: new Map(),
    }));
    entry(answers, Number(place), () => ({ skill, answer }));
  }
  return [...sittings.values()];
}

const TRIES = 10;

/** One seed gives the same questions again, and none twice. */
export function questionsOf(outline: readonly Item[], seed: string, way: Way): Question[] {
  const random = createRandom(seedOf(seed));
  const asked = new Set<string>();
  return outline.map(({ skill, level }) => {
    for (let tries = 1; ; tries++) {
      const question = skill.ask(level, random, { way });
      const name = `${plain(question.prompt)} ${plain(question.answer)}`;
      if (asked.has(name) && tries < TRIES) continue;
      asked.add(name);
      return question;
    }
  });
}
