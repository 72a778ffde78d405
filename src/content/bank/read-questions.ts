import type { BankQuestion, Difficulty, Subject } from '../../rules/quiz/quiz-question';

const THREE_LINES = /^(\d+)\. (.+)\n(.+)\n(.+)$/;

/**
 * Reads questions that are written like this, with an empty line between them:
 *
 *     7. The question, after the number that ends its id
 *     The right answer | A wrong one | A wrong one | A wrong one
 *     The explanation.
 */
export function readQuestions(subject: Subject, difficulty: Difficulty, text: string): BankQuestion[] {
  return text
    .trim()
    .split('\n\n')
    .map((block) => {
      const [, number, question, choices, explanation] = THREE_LINES.exec(block) ?? [];
      const [right, ...answers] = choices?.split(' | ') ?? [];
      if (!question || !right || answers.length !== 3 || !explanation)
        throw new Error(`Expected a numbered question, four answers and an explanation:\n${block}`);

      // The number picks the place, so the places take turns and no question moves another's answer.
      const correctIndex = Number(number) % 4;
      answers.splice(correctIndex, 0, right);
      const id = `${subject}-${difficulty}-${number}`;
      return { id, subject, difficulty, question, answers, correctIndex, explanation };
    });
}
