import {
  defineSkill,
  type Draft,
  type Figure,
  mistake,
  type Random,
  say,
  sizeOf,
} from '../../../rules/questions/kit';
import { checkOf } from '../methods/finding-factors';
import { neighborFacts } from '../methods/times-facts';

export const multiplesOfTen = defineSkill({
  id: 'multiples-of-ten',
  name: 'Multiply by tens',
  grade: 3,
  standard: '3.NBT.A.3',
  prerequisites: ['times-tables', 'tens-and-ones'],
  levels: {
    1: { difficulty: 2.9, leadIn: 5 },
    2: { difficulty: 3.4, leadIn: 6 },
    3: { difficulty: 3.8, leadIn: 12 },
  },
  draft(level, random) {
    if (level === 1) return findProduct(random.int(2, 5), random.int(2, 5), random);
    if (level === 2) return findProduct(random.int(3, 9), random.int(6, 9), random);
    return random.chance(0.7)
      ? findTens(random.int(3, 9), random.int(3, 9), random)
      : findProduct(random.int(6, 9), random.int(6, 9), random);
  },
});

function inEitherOrder(one: string, other: string, random: Random): string {
  return random.shuffle([one, other]).join(' × ');
}

function regrouping(groups: number, tens: number): Figure {
  return {
    kind: 'expression',
    lines: [
      { text: say`${groups} × ${10 * tens}`, focus: say`${10 * tens}` },
      { text: say`${groups} × ${tens} × 10`, focus: say`${groups} × ${tens}` },
      { text: say`${groups * tens} × 10` },
      { text: say`${10 * groups * tens}` },
    ],
  };
}

function findProduct(groups: number, tens: number, random: Random): Draft {
  const [size, fact] = [10 * tens, groups * tens];
  const inTens = say`${groups} × ${size} is ${fact} tens, and that makes ${10 * fact}.`;
  const neighbors = neighborFacts(groups, tens).flatMap((slip) =>
    slip
      ? {
          ...slip,
          value: 10 * sizeOf(slip.value),
          note: say`So close! Check this fact: ${groups} × ${tens} = ${fact}.`,
        }
      : [],
  );
  return {
    prompt: `${inEitherOrder(say`${groups}`, say`${size}`, random)} = ?`,
    answer: 10 * fact,
    mistakes: [
      mistake('leaves-off-the-zero', fact, `Good start! ${inTens}`),
      mistake('writes-an-extra-zero', 100 * fact, `One zero too many! ${inTens}`),
      ...neighbors,
      mistake(
        'adds-the-factors',
        groups + size,
        say`Good try! That is ${size} + ${groups}. You need ${groups} groups of ${size}.`,
      ),
    ],
    min: 1,
    step: 10,
    steps: [
      say`${size} is ${tens} tens.`,
      say`${groups} × ${tens} = ${fact}, so there are ${fact} tens in all.`,
      say`${fact} tens make ${10 * fact}.`,
    ],
    figure: regrouping(groups, tens),
  };
}

function findTens(groups: number, tens: number, random: Random): Draft {
  const [size, fact] = [10 * tens, groups * tens];
  const check = (tried: number) => checkOf(groups, tried, 10 * fact);
  return {
    prompt: say`${inEitherOrder(say`${groups}`, '?', random)} = ${10 * fact}`,
    answer: size,
    mistakes: [
      mistake('leaves-off-the-zero', tens, `Good start! Think in tens. ${check(tens)}`),
      mistake('writes-an-extra-zero', 10 * size, `One zero too many! ${check(10 * size)}`),
      mistake('neighbor-fact', size - 10, `So close! ${check(size - 10)}`),
      mistake('neighbor-fact', size + 10, `So close! ${check(size + 10)}`),
      mistake(
        'subtracts-to-divide',
        10 * fact - groups,
        say`Good try! That is ${10 * fact} − ${groups}. Find what ${groups} is multiplied by.`,
      ),
    ],
    min: 1,
    step: 10,
    steps: [
      say`${10 * fact} is ${fact} tens.`,
      say`${groups} × ${tens} = ${fact}, so the missing number is ${tens} tens.`,
      say`${tens} tens make ${size}.`,
    ],
    figure: regrouping(groups, tens),
  };
}
