import { msg, plural } from '@lingui/core/macro';
import {
  type CardDraft,
  decimal,
  defineMistake,
  type Draft,
  drawUntil,
  type Formula,
  type Generator,
  type Level,
  math,
  type Message,
  type Misconception,
  mistake,
  type Random,
  range,
  sizeOf,
  type Phrase,
  type Value,
} from '../../../rules/questions/kit';
import { ADDS_INSTEAD, EXPONENT_AS_FACTOR } from '../common/mistakes';
import { GOOD_START, GOOD_TRY } from '../common/explanation';
import { pieces } from '../common/pieces';
import { twoSlips } from '../common/two-slips';
import { decimalChart, placesIn } from './methods/decimal-places';

const APPENDS_ZEROS = defineMistake('appends-zeros', {
  name: msg`Multiplies a decimal by writing zeros at the end (${math`3.4 × 10 = 3.40`})`,
  tip: msg`Show that 3.4 and 3.40 are equal, then slide the digits along a place value chart.`,
});
const SHIFTS_THE_WRONG_WAY = defineMistake('shifts-the-wrong-way', {
  name: msg`Moves the digits the wrong way`,
  tip: msg`Ask first whether the answer should be larger or smaller.`,
});
const MISCOUNTS_THE_SHIFT = defineMistake('miscounts-the-shift', {
  name: msg`Moves the digits too many or too few places`,
  tip: msg`Multiply or divide by 10 once for each zero, a step at a time.`,
});
const SCALES_THE_WHOLE_PART_ONLY = defineMistake('scales-the-whole-part-only', {
  name: msg`Multiplies only the whole number (${math`3.4 × 10 = 30.4`})`,
  tip: msg`Write the number in expanded form, and multiply every part.`,
});

/** `digits` × 10 to the `power`, moved `shift` places. A shift to the left is positive. */
type Move = [digits: number, power: number, shift: number];

/** Multiplying by 10 or 100, then multiplying or dividing by up to 1,000, then with exponents. */
const SHIFTS: Record<Level, number[]> = {
  1: [1, 1, 2],
  2: [2, 3, -1, -2, -3],
  3: [2, 3, 4, -2, -3, -4],
};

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

export const draft: Generator = (level, random) => {
  if (level > 1 && random.chance(0.15)) return countZeros(level === 3, random);
  const move = drawMove(level, random);
  if (level > 1 && random.chance(level === 2 ? 0.45 : 0.3)) return explain(move, level === 3);
  return level === 3 && random.chance(0.35) ? findPower(move, random) : moveDigits(...move, level === 3);
};

const tenToThe = (exponent: number): Formula => ({ math: ['10', { exponent }] });

/** What a move to the left says, and a move to the right. */
function wordsFor(multiplies: boolean, given: Value, factor: Formula, places: Message) {
  return multiplies
    ? {
        size: msg`Multiplying by ${factor} gives a number larger than ${given}.`,
        moves: msg`Multiplying by ${factor} moves each digit ${places} to the left.`,
        once: msg`Multiplying by 10 moves each digit 1 place to the left.`,
      }
    : {
        size: msg`Dividing by ${factor} gives a number smaller than ${given}.`,
        moves: msg`Dividing by ${factor} moves each digit ${places} to the right.`,
        once: msg`Dividing by 10 moves each digit 1 place to the right.`,
      };
}

function describe([digits, power, shift]: Move, usesExponent: boolean) {
  const [given, answer] = [placed(digits, power), placed(digits, power + shift)];
  const [zeros, multiplies] = [Math.abs(shift), shift > 0];
  const factor = usesExponent ? tenToThe(zeros) : math`${10 ** zeros}`;
  const inFull = math`${factor} = 10${' × 10'.repeat(zeros - 1)}`;
  const places = msg`${plural(zeros, { one: '# place', other: '# places' })}`;
  const { size, moves, once } = wordsFor(multiplies, given, factor, places);
  return {
    ...{ given, answer, zeros, multiplies, factor, inFull, places, size, moves },
    sign: multiplies ? '×' : '÷',
    explanation: {
      steps:
        zeros > 1
          ? [msg`${inFull}.`, once, msg`Do that ${zeros} times: ${given} becomes ${answer}.`]
          : [once, msg`So ${given} becomes ${answer}.`],
      figure: decimalChart([given, answer], answer),
    },
  };
}

function explain(move: Move, usesExponent: boolean): CardDraft {
  const { given, sign, factor, zeros, multiplies, places, size, moves, explanation } = describe(
    move,
    usesExponent,
  );
  const scale = 10 ** zeros;
  const part = pieces(1, scale);
  const cards = twoSlips(
    (turned, inverted) => {
      const worth = multiplies === inverted ? msg`worth ${part} as much` : msg`worth ${scale} times as much`;
      return multiplies === turned ? msg`${places} right: ${worth}` : msg`${places} left: ${worth}`;
    },
    [SHIFTS_THE_WRONG_WAY, [GOOD_TRY, moves]],
    [SHIFTS_THE_WRONG_WAY, [GOOD_TRY, size]],
  );
  const work = math`${given} ${sign} ${factor}`;
  return {
    story: msg`Mimi works out ${work} on a place value chart.`,
    prompt: msg`How does each digit move, and why?`,
    ...cards,
    solution: cards.answer,
    ...explanation,
  };
}

function countZeros(usesExponent: boolean, random: Random): CardDraft {
  const [power, shift] = [random.int(0, 1), random.int(2, 3)];
  const { given, factor, answer, moves, explanation } = describe(
    [random.int(2, 9), power, shift],
    usesExponent,
  );
  const work = math`${given} × ${factor}`;
  const rival = power + shift + random.pick([-1, 1]);
  const cards = twoSlips(
    (miscounted, adds) => {
      const count = miscounted ? rival : power + shift;
      return adds
        ? msg`${count}, as each factor of 10 adds ten more`
        : msg`${count}, as each factor of 10 adds a zero`;
    },
    [MISCOUNTS_THE_SHIFT, [GOOD_TRY, moves]],
    [ADDS_INSTEAD, [GOOD_TRY, msg`Each digit moves left, and a zero fills the empty place.`]],
  );
  return {
    story: msg`Mimi finds the product ${work}.`,
    prompt: msg`How many zeros does it end in, and why?`,
    ...cards,
    solution: math`${work} = ${answer}`,
    ...explanation,
  };
}

function findPower(move: Move, random: Random): CardDraft {
  const { given, sign, factor, answer, zeros, moves, explanation } = describe(move, true);
  const least = zeros - random.int(0, zeros - 1);
  return {
    story: msg`Which power of 10 is missing?`,
    prompt: math`${given} ${sign} ? = ${answer}`,
    answer: factor,
    mistakes: range(least, least + 3).map(
      (other) => other !== zeros && mistake(MISCOUNTS_THE_SHIFT, tenToThe(other), [GOOD_TRY, moves]),
    ),
    solution: math`${given} ${sign} ${factor} = ${answer}`,
    ...explanation,
  };
}

export function moveDigits(digits: number, power: number, shift: number, usesExponent: boolean): Draft {
  const { given, sign, factor, answer, zeros, multiplies, inFull, places, size, moves, explanation } =
    describe([digits, power, shift], usesExponent);
  const tenTimes = math`10 × ${zeros}`;
  const [wholes, length] = [Math.floor(sizeOf(given)), placesIn(given)];
  const movedBy = (by: number, fault: Misconception, note: Phrase) =>
    power + by >= -5 && mistake(fault, placed(digits, power + by), note);

  return {
    prompt: math`${given} ${sign} ${factor} = ?`,
    answer,
    max: 9_999_999,
    allow: (value) => placesIn(value) <= 5,
    mistakes: [
      multiplies &&
        length > 0 &&
        mistake(APPENDS_ZEROS, { ...given, text: given.text + '0'.repeat(zeros) }, [
          GOOD_TRY,
          msg`A zero at the end of ${given} does not change its value. Move each digit ${places} to the left.`,
        ]),
      movedBy(-shift, SHIFTS_THE_WRONG_WAY, [GOOD_TRY, size]),
      movedBy(shift + Math.sign(shift), MISCOUNTS_THE_SHIFT, [
        GOOD_TRY,
        msg`That moves one place too many.`,
        moves,
      ]),
      movedBy(shift - Math.sign(shift), MISCOUNTS_THE_SHIFT, [
        GOOD_TRY,
        msg`That moves one place too few.`,
        moves,
      ]),
      multiplies &&
        wholes > 0 &&
        mistake(
          SCALES_THE_WHOLE_PART_ONLY,
          decimal(digits + wholes * (10 ** zeros - 1) * 10 ** length, length),
          [GOOD_START, msg`The digits after the point move ${places} to the left too.`],
        ),
      usesExponent &&
        multiplies &&
        mistake(EXPONENT_AS_FACTOR, placed(digits * zeros, power + 1), [
          GOOD_TRY,
          msg`${inFull}, not ${tenTimes}.`,
        ]),
    ],
    ...explanation,
  };
}
