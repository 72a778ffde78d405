import {
  defineSkill,
  drawUntil,
  type Level,
  mistake,
  type Mistakes,
  say,
  sizeOf,
  withRemainder,
} from '../../../rules/questions/kit';
import {
  divideByFact,
  divideByPlaces,
  type Division,
  divisionOf,
  leftoverFigure,
  quotientMistakes,
} from '../methods/partial-quotients';

/** Within the times tables, then two digits beyond them, then three digits. */
const SIZES: Record<Level, { quotients: [number, number]; least: number; most: number }> = {
  1: { quotients: [2, 9], least: 10, most: 69 },
  2: { quotients: [11, 32], least: 34, most: 99 },
  3: { quotients: [21, 299], least: 100, most: 999 },
};

export const quotientAndRemainder = defineSkill({
  id: 'quotient-and-remainder',
  name: 'Divide with remainders',
  grade: 4,
  standard: '4.NBT.B.6',
  prerequisites: ['long-division'],
  levels: {
    1: { difficulty: 3.7, leadIn: 15 },
    2: { difficulty: 4.2, leadIn: 30 },
    3: { difficulty: 4.7, leadIn: 50 },
  },
  draft(level, random) {
    const { quotients, least, most } = SIZES[level];
    const divisor = random.int(3, level === 3 ? 9 : 8);
    const division = drawUntil(
      () => divisionOf(divisor, random.int(...quotients), random.int(1, divisor - 1)),
      ({ dividend }) => dividend >= least && dividend <= most,
    );
    const { dividend, quotient, remainder } = division;
    return {
      story: 'Find the quotient and the remainder.',
      prompt: say`${dividend} ÷ ${divisor} = ?`,
      answer: withRemainder(quotient, remainder, divisor),
      mistakes: remainderMistakes(division),
      min: 1,
      // The only choice without a remainder is the one that forgets it.
      allow: (value) => value.text.includes('R') || sizeOf(value) === quotient,
      steps: (level === 1 ? divideByFact : divideByPlaces)(division),
      figure: leftoverFigure(division),
    };
  },
});

export function remainderMistakes(division: Division): Mistakes {
  const { dividend, divisor, quotient, remainder } = division;
  const taken = dividend - remainder;
  const written = (q: number, r: number) => withRemainder(q, r, divisor);
  const leaves = say`${dividend} − ${taken} = ${remainder}`;
  const fact = say`So close! Check this fact: ${divisor} × ${quotient} = ${taken}.`;
  const wrongQuotients =
    quotient < 10
      ? [-1, 1].map((slip) => mistake('neighbor-fact', quotient + slip, fact))
      : quotientMistakes(division).filter(
          (slip) =>
            slip &&
            ['drops-a-quotient-zero', 'misplaces-a-quotient-zero', 'misjudges-a-digit'].includes(
              slip.misconception,
            ),
        );
  return [
    mistake('leaves-off-the-remainder', quotient, say`Good start! Write the remainder too: ${leaves}.`),
    quotient < divisor &&
      mistake(
        'swaps-quotient-and-remainder',
        written(remainder, quotient),
        say`Nearly! The quotient, ${quotient}, comes first. The remainder, ${remainder}, comes after the R.`,
      ),
    mistake(
      'overshoots-the-dividend',
      written(quotient + 1, divisor - remainder),
      say`Good try! ${divisor} × ${quotient + 1} = ${taken + divisor}, which is more than ${dividend}. Use one group fewer.`,
    ),
    mistake(
      'counts-up-to-the-next-group',
      written(quotient, divisor - remainder),
      say`Nearly! Another group would need ${divisor - remainder} more. The remainder is what is left: ${leaves}.`,
    ),
    ...wrongQuotients.map((slip) => slip && { ...slip, value: written(sizeOf(slip.value), remainder) }),
    remainder + 1 < divisor &&
      mistake(
        'counts-first-number',
        written(quotient, remainder + 1),
        `So close! Check what is left: ${leaves}.`,
      ),
    remainder > 1 &&
      mistake(
        'counts-only-between',
        written(quotient, remainder - 1),
        `So close! Check what is left: ${leaves}.`,
      ),
  ];
}
