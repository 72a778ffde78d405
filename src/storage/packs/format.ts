import * as v from 'valibot';
import { MOST_QUESTIONS, type Pack } from '../../rules/quiz/pack';
import { count, defineFormat, id } from '../format';

const question = v.pipe(
  v.object({
    question: v.string(),
    answers: v.array(v.string()),
    correct: v.pipe(v.array(count), v.nonEmpty()),
    typed: v.boolean(),
    subject: v.optional(v.string()),
    difficulty: v.optional(v.string()),
    explanation: v.optional(v.string()),
  }),
  v.check(({ answers, correct }) => correct.every((index) => index < answers.length)),
);

export const packFormat = defineFormat<Pack>(
  v.object({
    id,
    name: v.string(),
    questions: v.pipe(v.array(question), v.maxLength(MOST_QUESTIONS)),
    changedAt: count,
  }),
);
