import { defineSkill, type Level, say } from '../../../rules/questions/kit';
import { factorMistakes, findFactor } from '../methods/finding-factors';

const FACTS: Record<Level, { divisors: number[]; quotients: [number, number] }> = {
  1: { divisors: [2, 5, 10], quotients: [2, 10] },
  2: { divisors: [3, 4, 6], quotients: [2, 10] },
  3: { divisors: [6, 7, 8, 9, 11, 12], quotients: [4, 12] },
};

export const divisionFacts = defineSkill({
  id: 'division-facts',
  name: 'Division facts',
  grade: 3,
  standard: '3.OA.C.7',
  prerequisites: ['equal-shares', 'missing-factor'],
  levels: {
    1: { difficulty: 2.8, leadIn: 0 },
    2: { difficulty: 3.3, leadIn: 0 },
    3: { difficulty: 3.9, leadIn: 0 },
  },
  draft(level, random) {
    const divisor = random.pick(FACTS[level].divisors);
    const quotient = random.int(...FACTS[level].quotients);
    const dividend = divisor * quotient;
    const { steps, figure } = findFactor(divisor, quotient);
    return {
      prompt: say`${dividend} ÷ ${divisor} = ?`,
      answer: quotient,
      mistakes: factorMistakes(divisor, quotient),
      min: 1,
      steps: [say`Think of multiplying: how many ${divisor}s make ${dividend}?`, ...steps],
      figure,
    };
  },
});
