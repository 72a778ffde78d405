import {
  count,
  decimal,
  defineSkill,
  type Draft,
  drawUntil,
  type Level,
  mistake,
  type Random,
  range,
  say,
  sizeOf,
  type Value,
} from '../../../rules/questions/kit';
import { decimalChart, placesIn } from '../methods/decimal-places';

/** `digits` × 10 to the `power`, moved `shift` places. A shift to the left is positive. */
type Move = [digits: number, power: number, shift: number];

/** Multiplying by 10 or 100, then multiplying or dividing by up to 1,000, then with exponents. */
const SHIFTS: Record<Level, number[]> = {
  1: [1, 1, 2],
  2: [2, 3, -1, -2, -3],
  3: [2, 3, 4, -2, -3, -4],
};
const EXPONENTS = ['', '¹', '²', '³', '⁴'];

/** Its neighbors have the same digits, so that only their places tell the choices apart. */
function placed(digits: number, power: number): Value {
  return {
    ...decimal(digits * 10 ** Math.max(0, power), Math.max(0, -power)),
    neighbors: () =>
      [-3, -2, -1, 1, 2, 3].filter((by) => power + by >= -5).map((by) => placed(digits, power + by)),
  };
}

/** Both numbers fit the chart, which has seven places from ten thousands down to thousandths. */
function drawMove(level: Level, random: Random): Move {
  const shift = random.pick(SHIFTS[level]);
  return drawUntil<Move>(
    () => [random.int(2, random.pick([9, 99, 99, 999])), random.int(-3, 1), shift],
    ([digits, power]) => {
      const lowest = Math.min(power, power + shift);
      const highest = Math.max(power, power + shift) + String(digits).length - 1;
      return (
        digits % 10 > 0 &&
        lowest >= -3 &&
        lowest <= (level === 1 ? 0 : -1) &&
        highest <= 4 &&
        highest - lowest < 7
      );
    },
  );
}

export const powersOfTen = defineSkill({
  id: 'powers-of-ten',
  name: 'Powers of ten',
  grade: 5,
  standard: '5.NBT.A.2',
  prerequisites: ['fraction-to-decimal'],
  levels: {
    1: { difficulty: 4.5, leadIn: 8 },
    2: { difficulty: 5.1, leadIn: 12 },
    3: { difficulty: 5.6, leadIn: 16 },
  },
  draft: (level, random) => moveDigits(...drawMove(level, random), level === 3),
});

export function moveDigits(digits: number, power: number, shift: number, usesExponent: boolean): Draft {
  const [given, answer] = [placed(digits, power), placed(digits, power + shift)];
  const [zeros, multiplies] = [Math.abs(shift), shift > 0];
  const factor = usesExponent ? `10${EXPONENTS[zeros]}` : say`${10 ** zeros}`;
  const [sign, doing, way, size] = multiplies
    ? ['×', 'Multiplying', 'left', 'larger']
    : ['÷', 'Dividing', 'right', 'smaller'];
  const moves = `${count(zeros, 'place')} to the ${way}`;
  const inFull = `${factor} = ${range(1, zeros)
    .map(() => 10)
    .join(' × ')}`;
  const [wholes, places] = [Math.floor(sizeOf(given)), placesIn(given)];
  const movedBy = (by: number) => power + by >= -5 && placed(digits, power + by);
  const tag = (id: string, value: Value | false, note: string) => value && mistake(id, value, note);
  const miscount = (how: string) =>
    `Nearly! That moves one place too ${how}. ${doing} by ${factor} moves each digit ${moves}.`;

  return {
    prompt: say`${given} ${sign} ${factor} = ?`,
    answer,
    max: 9_999_999,
    allow: (value) => placesIn(value) <= 5,
    mistakes: [
      multiplies &&
        places > 0 &&
        mistake(
          'appends-zeros',
          { ...given, text: given.text + '0'.repeat(zeros) },
          say`Good try! A zero at the end of ${given} does not change its value. Move each digit ${moves}.`,
        ),
      tag(
        'shifts-the-wrong-way',
        movedBy(-shift),
        say`Good try! ${doing} by ${factor} gives a number ${size} than ${given}.`,
      ),
      tag('miscounts-the-shift', movedBy(shift + Math.sign(shift)), miscount('many')),
      tag('miscounts-the-shift', movedBy(shift - Math.sign(shift)), miscount('few')),
      multiplies &&
        wholes > 0 &&
        mistake(
          'scales-the-whole-part-only',
          decimal(digits + wholes * (10 ** zeros - 1) * 10 ** places, places),
          say`Good start! The digits after the point move ${moves} too.`,
        ),
      usesExponent &&
        multiplies &&
        mistake(
          'exponent-as-factor',
          placed(digits * zeros, power + 1),
          say`Good try! ${inFull}, not 10 × ${zeros}.`,
        ),
    ],
    steps: [
      ...(zeros > 1 ? [`${inFull}.`] : []),
      `${doing} by 10 moves each digit 1 place to the ${way}.`,
      say`${zeros > 1 ? `Do that ${zeros} times:` : 'So'} ${given} becomes ${answer}.`,
    ],
    figure: decimalChart([given, answer], answer),
  };
}
