import {
  count,
  decimal,
  defineSkill,
  digitAt,
  type Draft,
  mistake,
  type Mistakes,
  say,
  type Value,
} from '../../../rules/questions/kit';
import { drawDecimalFraction } from '../methods/decimal-fractions';
import { decimalFigure, decimalPlaceName } from '../methods/decimal-places';
import {
  countPieces,
  hasPiecesLeft,
  looksLikeAFraction,
  pieceNames,
  pieces,
  split,
  wholesAndPieces,
} from '../methods/pieces';

export const decimalToFraction = defineSkill({
  id: 'decimal-to-fraction',
  name: 'Decimals to fractions',
  grade: 4,
  standard: '4.NF.C.6',
  prerequisites: ['fraction-to-decimal'],
  levels: {
    1: { difficulty: 3.7, leadIn: 6 },
    2: { difficulty: 4.2, leadIn: 8 },
    3: { difficulty: 4.7, leadIn: 14 },
  },
  draft(level, random) {
    const { units, places } = drawDecimalFraction(level, random);
    if (level < 3) return toFraction(units, places);
    return places === 1 && random.chance(0.5) ? toHundredths(units) : toImproperFraction(units, places);
  },
});

function lastPlaceOf(units: number, places: number): string {
  return say`The last digit of ${decimal(units, places)} is in the ${decimalPlaceName(places)} place.`;
}

/** Reads the two digits after the point in each other's places. `write` is given the hundredths that makes. */
function swapsThePlaces(top: number, write: (swapped: number) => Value): Mistakes[number] {
  const [tenths, hundredths] = [digitAt(top, 1), digitAt(top, 0)];
  return mistake(
    'wrong-decimal-place',
    write(10 * hundredths + tenths),
    `Nearly! ${decimal(top, 2).text} has ${countPieces(tenths, 10)} and ${countPieces(hundredths, 100)}.`,
  );
}

function wrongPieces(chosen: number, parts: number): string {
  return `Nearly! That counts ${pieceNames(chosen)}. The place of the last digit says ${pieceNames(parts)}.`;
}

/** A mixed number when it is more than 1. */
export function toFraction(units: number, places: number): Draft {
  const [given, parts] = [decimal(units, places), 10 ** places];
  const answer = wholesAndPieces(units, parts);
  const [wholes, top] = split(answer);
  const beside = (numerator: number, denominator: number) =>
    wholes > 0
      ? wholesAndPieces(wholes * denominator + numerator, denominator)
      : pieces(numerator, denominator);
  const lastPlace = lastPlaceOf(units, places);
  const means = say`${decimal(top, places)} is ${countPieces(top, parts)}`;
  return {
    prompt: say`Write ${given} as a ${wholes > 0 ? 'mixed number' : 'fraction'}.`,
    form: wholes > 0 ? 'mixed' : 'fraction',
    answer: beside(top, parts),
    solution: say`${given} = ${answer}`,
    allow: (value) => (wholes > 0 ? hasPiecesLeft(value) : looksLikeAFraction(value)),
    mistakes: [
      places === 2 && units > 9 && swapsThePlaces(top, (swapped) => beside(swapped, 100)),
      ...[10, 100, 1000].map(
        (other) =>
          (wholes === 0 || top < other) &&
          mistake('wrong-decimal-place', beside(top, other), wrongPieces(other, parts)),
      ),
      mistake(
        'denominator-as-digits',
        beside(1, top),
        `Good try! The digits after the point count the pieces. ${means}.`,
      ),
      wholes > 0 &&
        mistake(
          'bar-is-a-point',
          pieces(wholes, top),
          `Good try! The point is not a fraction bar. ${means}.`,
        ),
      wholes === 0 &&
        mistake('flips-the-fraction', pieces(parts, units), `Nearly! That is upside down. ${means}.`),
      mistake(
        'drops-the-whole-number',
        pieces(top, parts),
        `Good start! Keep the ${count(wholes, 'whole')} too.`,
      ),
      wholes > 0 &&
        mistake(
          'whole-joins-the-part',
          pieces(units, 10 * parts),
          say`Good try! The ${wholes} is before the point, so it is a whole number.`,
        ),
    ],
    steps: [
      lastPlace,
      say`So ${means}, or ${pieces(top, parts)}.`,
      ...(wholes > 0 ? [say`Keep the ${count(wholes, 'whole')} in front: ${answer}.`] : []),
    ],
    figure: decimalFigure(given),
  };
}

export function toImproperFraction(units: number, places: number): Draft {
  const [given, parts] = [decimal(units, places), 10 ** places];
  const answer = pieces(units, parts);
  const [wholes, top] = split(answer);
  const lastPlace = lastPlaceOf(units, places);
  const inWholes = `${count(wholes, 'whole is', 'wholes are')} ${countPieces(wholes * parts, parts)}`;
  return {
    prompt: say`Write ${given} as a fraction.`,
    form: 'fraction',
    answer,
    solution: say`${given} = ${answer}`,
    allow: looksLikeAFraction,
    mistakes: [
      ...[10, 100, 1000].map((other) =>
        mistake('wrong-decimal-place', pieces(units, other), wrongPieces(other, parts)),
      ),
      places === 2 && swapsThePlaces(top, (swapped) => pieces(100 * wholes + swapped, 100)),
      mistake(
        'flips-the-fraction',
        pieces(parts, units),
        say`Nearly! That is upside down. ${given} is ${countPieces(units, parts)}.`,
      ),
      mistake(
        'bar-is-a-point',
        pieces(wholes, top),
        say`Good try! The point is not a fraction bar. ${given} is ${countPieces(units, parts)}.`,
      ),
      mistake('drops-the-whole-number', pieces(top, parts), `Good start! Count the wholes too: ${inWholes}.`),
      places === 2
        ? mistake(
            'trades-a-whole-for-ten',
            pieces(10 * wholes + top, parts),
            say`Good try! ${inWholes}, not ${10 * wholes}.`,
          )
        : mistake(
            'writes-parts-side-by-side',
            pieces(100 * wholes + top, parts),
            say`Nearly! Add the tenths: ${10 * wholes} + ${top} = ${units}.`,
          ),
      mistake(
        'adds-whole-to-numerator',
        pieces(wholes + top, parts),
        say`Good try! ${inWholes}, not ${wholes}.`,
      ),
    ],
    steps: [
      lastPlace,
      `${inWholes}.`,
      say`Add the rest: ${pieces(wholes * parts, parts)} + ${pieces(top, parts)} = ${answer}.`,
    ],
    figure: decimalFigure(given),
  };
}

export function toHundredths(tenths: number): Draft {
  const given = decimal(tenths, 1);
  const [wholes, top] = split(given);
  const eachTenth = 'Each tenth is 10 hundredths.';
  const inTenths = say`${given} is ${countPieces(tenths, 10)}.`;
  return {
    prompt: say`${given} = ?/100`,
    answer: 10 * tenths,
    min: 1,
    step: 10,
    mistakes: [
      mistake('renames-one-number', tenths, `Good start! That is the number of tenths. ${eachTenth}`),
      mistake(
        'wrong-decimal-place',
        100 * wholes + top,
        `Nearly! The ${top} is in the tenths place. ${eachTenth}`,
      ),
      mistake('wrong-decimal-place', 100 * tenths, `Nearly! That is the number of thousandths. ${eachTenth}`),
      mistake(
        'drops-the-whole-number',
        10 * top,
        say`Good start! Add ${100 * wholes} hundredths for the ${count(wholes, 'whole')}.`,
      ),
      mistake('adds-to-rename', tenths + 90, `Good try! To rename, multiply instead of adding. ${eachTenth}`),
    ],
    steps: [
      inTenths,
      eachTenth,
      say`Multiply top and bottom by 10: ${pieces(tenths, 10)} = ${pieces(10 * tenths, 100)}.`,
    ],
    figure: decimalFigure(given),
  };
}
