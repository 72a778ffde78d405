import {
  defineSkill,
  drawUntil,
  type Level,
  mistake,
  type Mistakes,
  say,
  withRemainder,
} from '../../../rules/questions/kit';
import { DESERT_DUNES, drawScene, tell } from '../../stories/group-scenes';
import { REMAINDER_PLOTS, type Use } from '../../stories/remainder-plots';
import {
  divideByFact,
  divideByPlaces,
  type Division,
  divisionOf,
  leftoverFigure,
} from '../methods/partial-quotients';

const QUOTIENTS: Record<Level, [number, number]> = { 1: [3, 9], 2: [3, 9], 3: [6, 19] };

/** The story gives the worked division, then only says what to divide, then leaves it all to the child. */
export const remainderStories = defineSkill({
  id: 'remainder-stories',
  name: 'Remainders in stories',
  grade: 4,
  standard: '4.OA.A.3',
  prerequisites: ['quotient-and-remainder', 'division-stories'],
  levels: {
    1: { difficulty: 3.8, leadIn: 25 },
    2: { difficulty: 4.3, leadIn: 35 },
    3: { difficulty: 4.9, leadIn: 55 },
  },
  draft(level, random) {
    const divisor = random.int(4, 9);
    const division = drawUntil(
      () => divisionOf(divisor, random.int(...QUOTIENTS[level]), random.int(1, divisor - 1)),
      // Each way to use the remainder must give a different answer.
      ({ quotient, remainder }) => remainder !== quotient && remainder !== quotient + 1,
    );
    const { dividend, quotient, remainder } = division;
    const { use, plot } = random.pick(REMAINDER_PLOTS);
    const scene = { ...drawScene(DESERT_DUNES, quotient, divisor, random), total: dividend };
    const { facts, question, reason, conclusion } = plot(scene);
    const answer = answersTo(division)[use];
    const worked = say`${dividend} ÷ ${divisor} = ${withRemainder(quotient, remainder, divisor)}`;
    const hint = { 1: `Hint: ${worked}.`, 2: say`Hint: start with ${dividend} ÷ ${divisor}.`, 3: undefined }[
      level
    ];
    const work = quotient < 10 ? divideByFact(division) : divideByPlaces(division).slice(0, -1);

    return {
      story: tell(...facts, hint),
      prompt: question,
      solution: tell(conclusion(answer)),
      answer,
      mistakes: mistakesFor(division, use, reason),
      min: 1,
      steps: [...work, `So ${worked}.`, reason],
      figure: leftoverFigure(division),
    };
  },
});

function answersTo({ quotient, remainder }: Division): Record<Use, number> {
  return { 'round up': quotient + 1, drop: quotient, remainder };
}

function mistakesFor(division: Division, use: Use, reason: string): Mistakes {
  const { dividend, divisor, quotient, remainder } = division;
  const taken = dividend - remainder;
  const answer = answersTo(division)[use];
  const asksForRemainder = use === 'remainder';
  const leaves = say`So close! Check what is left: ${dividend} − ${taken} = ${remainder}.`;
  const fact = say`So close! Check the division: ${dividend} ÷ ${divisor} = ${withRemainder(quotient, remainder, divisor)}.`;
  return [
    mistake('ignores-the-remainder', quotient, say`Good dividing! ${quotient} is the quotient. ${reason}`),
    !asksForRemainder &&
      mistake(
        'rounds-the-quotient-up',
        quotient + 1,
        `Nearly! That counts the remainder as a full group. ${reason}`,
      ),
    mistake(
      'answers-with-the-remainder',
      remainder,
      say`Good dividing! ${remainder} is the remainder. Read the question once more.`,
    ),
    ...(asksForRemainder
      ? [
          mistake(
            'counts-up-to-the-next-group',
            divisor - remainder,
            say`Nearly! ${divisor - remainder} more would make ${taken + divisor}. What is left is ${dividend} − ${taken} = ${remainder}.`,
          ),
          mistake('counts-first-number', remainder + 1, leaves),
          mistake('counts-only-between', remainder - 1, leaves),
        ]
      : [
          mistake('neighbor-fact', answer + (use === 'drop' ? -1 : 1), fact),
          mistake(
            'adds-on-the-remainder',
            quotient + remainder,
            say`Good try! That is the quotient plus the remainder. ${reason}`,
          ),
        ]),
    mistake(
      'repeats-a-number',
      divisor,
      say`Good try! The story already tells you ${divisor}. Divide ${dividend} by it.`,
    ),
  ];
}
