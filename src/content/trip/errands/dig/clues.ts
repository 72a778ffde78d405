// The ways in which a clue can name one column and one row of a plot.
import { msg } from '@lingui/core/macro';
import { range } from '../../../../rules/questions/whole-numbers';
import type { YardSketch } from '../../../../rules/trip/errand';
import { math, pointAt } from '../../../../rules/words/math';
import type { Formula, Message } from '../../../../rules/words/text';
import { inTurn, nth } from '../../guide';

export const PLOT = { columns: 6, rows: 4 };

export const PICTURES: readonly [sprite: string, name: Message][] = [
  ['passwords/apple', msg`the apple`],
  ['passwords/fish', msg`the fish`],
  ['passwords/flower', msg`the flower`],
  ['passwords/ball', msg`the ball`],
  ['passwords/umbrella', msg`the umbrella`],
];

/** Columns go from the left, and rows from the bottom. */
export interface Chart {
  kind: 'pictures' | 'sum' | 'product' | 'point';
  columns: number[];
  rows: number[];
}

const KINDS: readonly (readonly Chart['kind'][])[] = [
  ['pictures'],
  ['pictures', 'sum'],
  ['sum'],
  ['product', 'sum'],
  ['product'],
  ['point', 'product'],
  ['point', 'product'],
  ['point', 'sum', 'product'],
];

export function chartFor(yard: YardSketch): Chart {
  const { random, grade, leg } = yard;
  const kind = leg === 0 ? nth(nth(KINDS, grade), 0) : inTurn(nth(KINDS, grade), yard);
  const run = (first: number, length: number, step = 1) =>
    range(first, first + length - 1).map((at) => at * step);
  const some = (first: number, last: number, length: number) =>
    random
      .shuffle(range(first, last).filter(Boolean))
      .slice(0, length)
      .sort((a, b) => a - b);
  const { columns, rows } = PLOT;
  const signed = () => ({ kind, columns: some(-9, 9, columns), rows: some(-6, 6, rows) });

  if (kind === 'pictures')
    return {
      kind,
      columns: run(leg < 2 ? 1 : random.int(1, 5 + 9 * grade), columns),
      rows: random.shuffle(range(0, PICTURES.length - 1)).slice(0, rows),
    };
  if (kind === 'point') {
    const [left, bottom] = grade > 5 ? [random.int(-4, -1), random.int(-2, -1)] : [0, 0];
    return { kind, columns: run(left, columns), rows: run(bottom, rows) };
  }
  if (grade === 7) return signed();
  if (kind === 'product')
    return { kind, columns: some(2, grade > 3 ? 12 : 9, columns), rows: some(2, grade > 3 ? 9 : 6, rows) };
  // Tens and ones, and then sums that cross a ten or a hundred.
  if (grade === 1)
    return { kind, columns: run(random.int(1, 4), columns), rows: run(random.int(1, 5), rows, 10) };
  if (grade === 2 && leg % 2 === 1) return { kind, columns: some(2, 9, columns), rows: some(3, 12, rows) };
  return {
    kind,
    columns: run(random.int(1, 4), columns, 10),
    rows: run(random.int(1, 5), rows, grade === 2 ? 100 : 70),
  };
}

export type Spot = readonly [column: number, row: number];

const numbersAt = ({ columns, rows }: Chart, [column, row]: Spot) =>
  [nth(columns, column), nth(rows, row)] as const;

/** Spots with the same clue are equally right. */
export function clueAt(chart: Chart, spot: Spot): Formula | Message {
  const [x, y] = numbersAt(chart, spot);
  if (chart.kind === 'point') return pointAt(x, y);
  if (chart.kind !== 'pictures') return math`${chart.kind === 'sum' ? x + y : x * y}`;
  const [, picture] = nth(PICTURES, y);
  return msg`${picture} and ${x}`;
}

/** What the two lines through a spot say, before anything is worked out. */
export function linesAt(chart: Chart, spot: Spot): Formula | Message {
  const [x, y] = numbersAt(chart, spot);
  const second = x < 0 ? math`(${x})` : x;
  if (chart.kind === 'sum') return math`${y} + ${second}`;
  return chart.kind === 'product' ? math`${y} × ${second}` : clueAt(chart, spot);
}
