import { digitAt, type Figure, mistake, type Mistakes, say, sum } from '../../../rules/questions/kit';
import { fromDigits, placeName, placesOf } from './places';

/** 305 is 300 and 5. */
export function partsOf(number: number): number[] {
  return placesOf(number)
    .map((place) => digitAt(number, place) * 10 ** place)
    .filter((part) => part > 0)
    .reverse();
}

/** `300 + 5`. */
export function sumOf(parts: readonly number[]): string {
  return parts.map((part) => say`${part}`).join(' + ');
}

export function areaModel(rows: readonly number[], columns: readonly number[]): Figure {
  return {
    kind: 'area-model',
    rows: rows.map((row) => say`${row}`),
    columns: columns.map((column) => say`${column}`),
    cells: rows.map((row) => columns.map((column) => say`${row * column}`)),
  };
}

/** How a child fills one column: the column's total, from its digit and the carry that came in. */
type Column = (digit: number, carry: number) => number;

/** Short multiplication, ones first. The last column's total is written whole. */
function inColumns(number: number, total: Column): number {
  const places = placesOf(number);
  let carry = 0;
  return fromDigits(
    places.map((place) => {
      const made = total(digitAt(number, place), carry);
      carry = Math.floor(made / 10);
      return place === places.length - 1 ? made : made % 10;
    }),
  );
}

export function withoutCarries(number: number, by: number): number {
  return inColumns(number, (digit) => digit * by);
}

/** One digit's fact is recalled one group too low or too high, and the rest is sound. */
export function digitFactSlips(answer: number, digit: number, by: number, place: number): Mistakes {
  const note = say`So close! Check this fact: ${digit} × ${by} = ${digit * by}.`;
  if (digit < 2 || by < 2) return [];
  return [-by, by].map((slip) => mistake('neighbor-fact', answer + slip * 10 ** place, note));
}

export function shortMultiplicationMistakes(number: number, by: number): Mistakes {
  const products = placesOf(number).map((place) => digitAt(number, place) * by);
  const carryAt = Math.max(
    0,
    products.findIndex((product) => product >= 10),
  );
  const carrying = products[carryAt] ?? 0;
  const carry = Math.floor(carrying / 10);
  const fact = say`In the ${placeName(carryAt)}s, ${carrying / by} × ${by} = ${carrying}`;
  const [largest = 0] = partsOf(number);
  const ones = number % 10;
  return [
    mistake(
      'drops-the-product-carry',
      withoutCarries(number, by),
      say`Nearly! ${fact}. Carry the ${carry} and add it in the next place.`,
    ),
    mistake(
      'adds-the-carry-first',
      inColumns(number, (digit, carried) => (digit + carried) * by),
      say`Nearly! Multiply the next digit by ${by} first. Then add the carried ${carry}.`,
    ),
    mistake(
      'always-carries-one',
      inColumns(number, (digit, carried) => digit * by + Math.min(carried, 1)),
      'Nearly! When you multiply, a carry can be more than 1. Carry the whole tens digit.',
    ),
    mistake(
      'writes-products-side-by-side',
      Number([...products].reverse().join('')),
      say`Good try! ${fact}. Write only the ${carrying % 10}, and carry the ${carry}.`,
    ),
    mistake(
      'multiplies-digits-as-ones',
      sum(products),
      say`Good try! The first digit stands for ${largest}, and ${largest} × ${by} = ${largest * by}.`,
    ),
    mistake(
      'multiplies-one-part',
      (number - ones) * by + ones,
      say`Good start! Multiply the ones too: ${ones} × ${by} = ${ones * by}.`,
    ),
    ...[0, 1].flatMap((place) => digitFactSlips(number * by, digitAt(number, place), by, place)),
  ];
}
