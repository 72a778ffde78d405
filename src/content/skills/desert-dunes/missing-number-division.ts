import {
  defineSkill,
  type Draft,
  drawPair,
  type Level,
  mistake,
  type Random,
  say,
} from '../../../rules/questions/kit';
import { factorMistakes, findFactor } from '../methods/finding-factors';
import { factMistakes, workOutFact } from '../methods/times-facts';

const NUMBERS: Record<Level, (random: Random) => [divisor: number, quotient: number]> = {
  1: (random) => [random.int(2, 10), random.pick([2, 3, 5, 10])],
  2: (random) => [random.int(2, 9), random.int(2, 9)],
  3: (random) => drawPair(random, [6, 12], [6, 12], (a, b) => a * b <= 100),
};

/** The divisor is missing, then either number, then harder facts that may start with the quotient. */
export const missingNumberDivision = defineSkill({
  id: 'missing-number-division',
  name: 'Missing numbers in division',
  grade: 3,
  standard: '3.OA.A.4',
  prerequisites: ['division-facts'],
  levels: {
    1: { difficulty: 3, leadIn: 6 },
    2: { difficulty: 3.5, leadIn: 8 },
    3: { difficulty: 4, leadIn: 12 },
  },
  draft(level, random) {
    const [divisor, quotient] = NUMBERS[level](random);
    const hidesDivisor = level === 1 || random.chance(0.5);
    const division = hidesDivisor ? say`${divisor * quotient} ÷ ?` : say`? ÷ ${divisor}`;
    return {
      prompt:
        level === 3 && random.chance(0.5) ? say`${quotient} = ${division}` : say`${division} = ${quotient}`,
      min: 1,
      max: 150,
      ...(hidesDivisor ? findDivisor : findDividend)(divisor, quotient),
    };
  },
});

function findDivisor(divisor: number, quotient: number): Omit<Draft, 'prompt'> {
  const dividend = divisor * quotient;
  const { steps, figure } = findFactor(quotient, divisor);
  return {
    answer: divisor,
    mistakes: [
      ...factorMistakes(quotient, divisor),
      mistake(
        'multiplies-to-divide',
        dividend * quotient,
        say`Good try! That is ${dividend} × ${quotient}. Find how many ${quotient}s make ${dividend}.`,
      ),
    ],
    steps: [say`The missing number times ${quotient} makes ${dividend}.`, ...steps],
    figure,
  };
}

function findDividend(divisor: number, quotient: number): Omit<Draft, 'prompt'> {
  const [larger, smaller] = [Math.max(divisor, quotient), Math.min(divisor, quotient)];
  const { steps, figure } = workOutFact(quotient, divisor);
  return {
    answer: divisor * quotient,
    mistakes: [
      mistake(
        'follows-the-sign',
        larger / smaller,
        say`Good try! That is ${larger} ÷ ${smaller}. The missing number is the whole, so multiply.`,
      ),
      ...factMistakes(quotient, divisor),
    ],
    steps: [say`The whole is missing, so multiply: find ${quotient} × ${divisor}.`, ...steps],
    figure,
  };
}
