import type { BankQuestion } from '../../../rules/quiz/quiz-question';

/** The size of an answer such as `£1.50`, `−3°C`, `1 1/3` or `2,500 m`. Any other answer gives NaN. */
export function amountIn(answer: string): number {
  const plain = answer.replace(/£|^Day /, '').replace(/,(?=\d{3})/g, '');
  const [, minus, whole = 0, top, bottom = 1] = /^(−)?(?:(\d+) )?([\d.]+)(?:\/(\d+))?\D*$/.exec(plain) ?? [];
  return (minus ? -1 : 1) * (Number(whole) + Number(top) / Number(bottom));
}

export const isNumeric = ({ answers }: BankQuestion) => answers.map(amountIn).every(Number.isFinite);

/** How often it wins to pick the answer of one rank, counted from the least. A tie is a fair guess. */
export function winRate(
  questions: readonly BankQuestion[],
  measure: (answer: string, index: number) => number,
  rank: number,
): number {
  const wins = questions.map(({ answers, correctIndex }) => {
    const sizes = answers.map(measure);
    const wanted = [...sizes].sort((a, b) => a - b)[rank];
    return sizes[correctIndex] === wanted ? 1 / sizes.filter((size) => size === wanted).length : 0;
  });
  return wins.reduce((sum, win) => sum + win, 0) / questions.length;
}
