import type { BankQuestion } from '../../rules/quiz/quiz-question';
import easyMath from './math/easy';
import { readQuestions } from './read-questions';

export const BANK: readonly BankQuestion[] = readQuestions('math', 'easy', easyMath);
