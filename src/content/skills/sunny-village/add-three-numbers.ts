import {
  defineSkill,
  drawUntil,
  type Level,
  mistake,
  type Random,
  say,
  sum,
} from '../../../rules/questions/kit';

type Three = [number, number, number];

const isTenPair = ([a, b]: Three) => a + b === 10;
const isDouble = ([a, b]: Three) => a === b;
const orders = ([a, b, c]: Three): Three[] => [
  [a, b, c],
  [b, c, a],
  [a, c, b],
];

/** Sums up to 10, then two of the three make ten, then no such shortcut. */
const FITS: Record<Level, (numbers: Three, random: Random) => boolean> = {
  // So many triples make exactly 10 that, unless they are thinned out, tapping 10 would pay.
  1: (numbers, random) => sum(numbers) < 10 || (sum(numbers) === 10 && random.chance(0.4)),
  2: (numbers) => orders(numbers).some(isTenPair),
  3: (numbers) =>
    sum(numbers) >= 13 && sum(numbers) <= 20 && !numbers.includes(1) && !orders(numbers).some(isTenPair),
};

export const addThreeNumbers = defineSkill({
  id: 'add-three-numbers',
  name: 'Add three numbers',
  grade: 1,
  standard: '1.OA.A.2',
  prerequisites: ['add-within-20'],
  levels: {
    1: { difficulty: 0.8, leadIn: 6 },
    2: { difficulty: 1.3, leadIn: 8 },
    3: { difficulty: 1.7, leadIn: 12 },
  },
  draft(level, random) {
    const numbers = drawUntil<Three>(
      () => [random.int(1, 9), random.int(1, 9), random.int(1, 9)],
      (drawn) => FITS[level](drawn, random),
    );
    const total = sum(numbers);
    const easiest = orders(numbers).find(isTenPair) ?? orders(numbers).find(isDouble) ?? numbers;
    const [a, b, c] = easiest;
    const start = isTenPair(easiest)
      ? 'Make ten first'
      : isDouble(easiest)
        ? 'Add the double first'
        : 'Add two numbers first';
    return {
      prompt: `${numbers.join(' + ')} = ?`,
      answer: total,
      mistakes: [
        ...numbers.flatMap((number) => [
          mistake(
            'skips-a-number',
            total - number,
            say`Good start! That is two of the numbers. Now add the ${number}.`,
          ),
          mistake(
            'adds-a-number-twice',
            total + number,
            say`Good try! That is ${number} too many. Add each number just once.`,
          ),
        ]),
        mistake(
          'counts-first-number',
          total - 1,
          say`So close! When you count on from ${a + b}, the first number you say is ${a + b + 1}.`,
        ),
        mistake(
          'counts-one-extra',
          total + 1,
          say`So close! That is one too many. From ${a + b}, count on just ${c}.`,
        ),
      ],
      min: 1,
      max: 25,
      steps: [say`${start}: ${a} + ${b} = ${a + b}.`, say`Then add ${c}: ${a + b} + ${c} = ${total}.`],
      figure: { kind: 'ten-frames', parts: easiest },
    };
  },
});
