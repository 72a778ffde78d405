import {
  defineSkill,
  drawUntil,
  type Level,
  mistake,
  type Mistakes,
  roundTo,
  say,
} from '../../../rules/questions/kit';

/** Small numbers to tens, then hundreds, then tens inside a three-digit number. */
const TASKS: Record<Level, { min: number; max: number; unit: 10 | 100 }> = {
  1: { min: 11, max: 149, unit: 10 },
  2: { min: 101, max: 949, unit: 100 },
  3: { min: 151, max: 999, unit: 10 },
};

function surroundings(number: number, unit: number) {
  const low = number - (number % unit);
  return { low, high: low + unit, halfway: low + unit / 2, name: unit === 10 ? 'ten' : 'hundred' };
}

export const rounding = defineSkill({
  id: 'rounding',
  name: 'Round numbers',
  grade: 3,
  standard: '3.NBT.A.1',
  prerequisites: ['compare-numbers'],
  levels: {
    1: { difficulty: 2.6, leadIn: 6 },
    2: { difficulty: 3.0, leadIn: 8 },
    3: { difficulty: 3.4, leadIn: 10 },
  },
  draft(level, random) {
    const { min, max, unit } = TASKS[level];
    const number = drawUntil(
      () => random.int(min, max),
      (drawn) => drawn % unit !== 0,
    );
    const answer = roundTo(number, unit);
    const { low, high, halfway, name } = surroundings(number, unit);
    const isUp = answer === high;
    return {
      prompt: say`Round ${number} to the nearest ${name}.`,
      solution: say`${number} rounds to ${answer}.`,
      answer,
      mistakes: mistakesFor(number, unit),
      step: unit,
      steps: [
        say`${number} is between ${low} and ${high}.`,
        say`Halfway is ${halfway}.`,
        number === halfway
          ? say`A number right at halfway rounds up, to ${answer}.`
          : say`${number} is ${isUp ? 'more' : 'less'} than ${halfway}, so round ${isUp ? 'up' : 'down'} to ${answer}.`,
      ],
      figure: {
        kind: 'number-line',
        from: low,
        to: high,
        spaces: 10,
        marks: [...new Set([low, halfway, number, high])]
          .sort((a, b) => a - b)
          .map((at) => ({ at, label: say`${at}`, highlight: at === answer })),
        jumps: [{ from: number, to: answer, label: isUp ? 'up' : 'down' }],
      },
    };
  },
});

function mistakesFor(number: number, unit: number): Mistakes {
  const { low, high, halfway, name } = surroundings(number, unit);
  const isUp = number >= halfway;
  const [otherUnit, otherName] = unit === 10 ? [100, 'hundred'] : [10, 'ten'];
  const choose = say`Good try! The ${name}s on each side of ${number} are ${low} and ${high}. Pick one of those.`;
  return [
    number === halfway &&
      mistake('halfway-rounds-down', low, say`Nearly! ${number} is right at halfway, and halfway rounds up.`),
    unit === 100 &&
      mistake(
        'rounds-in-a-chain',
        roundTo(roundTo(number, 10), 100),
        say`Nearly! Round just once. ${number} is less than ${halfway}, so it rounds down.`,
      ),
    mistake('always-rounds-down', low, say`Good try! ${number} is closer to ${high} than to ${low}.`),
    mistake('always-rounds-up', high, say`Good try! ${number} is closer to ${low} than to ${high}.`),
    mistake(
      'rounds-to-the-wrong-place',
      roundTo(number, otherUnit),
      `Good rounding! But that is the nearest ${otherName}. Look for the nearest ${name}.`,
    ),
    !isUp &&
      mistake(
        'lowers-the-digit',
        low - unit,
        say`Good try! Rounding down keeps the ${name}s digit the same, so stop at ${low}.`,
      ),
    isUp &&
      mistake(
        'rounds-up-twice',
        high + unit,
        say`Good try! Rounding up goes only to the next ${name}, so stop at ${high}.`,
      ),
    isUp &&
      mistake(
        'keeps-the-other-digits',
        number + unit,
        say`Nearly! Rounding to the nearest ${name} gives a number that ends in ${String(unit).slice(1)}.`,
      ),
    unit === 10 && number > 100 && mistake('drops-the-hundreds', roundTo(number % 100, 10), choose),
  ];
}
