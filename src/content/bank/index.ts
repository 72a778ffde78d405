import { type BankQuestion, DIFFICULTIES, SUBJECTS } from '../../rules/quiz/quiz-question';
import geography from './geography';
import history from './history';
import language from './language';
import math from './math';
import { readQuestions } from './read-questions';
import science from './science';

const WRITTEN = { math, science, geography, history, language };

export const BANK: readonly BankQuestion[] = SUBJECTS.flatMap((subject) =>
  DIFFICULTIES.flatMap((difficulty) => readQuestions(subject, difficulty, WRITTEN[subject][difficulty])),
);
