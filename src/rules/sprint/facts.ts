import { FACTORS } from '../questions/times-facts';
import { math } from '../words/math';
import type { Course, Operation } from './course';

export interface Fact {
  operation: Operation;
  left: number;
  right: number;
}

export const SIGNS = { add: '+', subtract: '−', times: '×', divide: '÷' };

export function answerTo({ operation, left, right }: Fact): number {
  return { add: left + right, subtract: left - right, times: left * right, divide: left / right }[operation];
}

/** 8 × 7 and 7 × 8 are one fact, which the learning record calls `7x8`. */
export function nameOf({ operation, left, right }: Fact): string {
  const turns = (operation === 'add' || operation === 'times') && left > right;
  return (turns ? [right, left] : [left, right]).join(operation === 'times' ? 'x' : SIGNS[operation]);
}

export function inSymbols({ operation, left, right }: Fact, result: number | '?') {
  return math`${left} ${SIGNS[operation]} ${right} = ${result}`;
}

const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** A heat map's rows and columns, and the fact where they cross. */
export interface FactGrid {
  rows: readonly number[];
  columns: readonly number[];
  at(row: number, column: number): Fact | undefined;
}

/** A division's row is its table, and its column is its answer. */
export function gridOf({ operation, numbers: [limit = 0] }: Pick<Course, 'operation' | 'numbers'>): FactGrid {
  const fact = (left: number, right: number) => ({ operation, left, right });
  if (operation === 'times') return { rows: FACTORS, columns: FACTORS, at: fact };
  if (operation === 'divide')
    return { rows: FACTORS, columns: FACTORS, at: (by, answer) => fact(by * answer, by) };

  const parts = limit === 5 ? span(0, 5) : limit === 10 ? span(1, 9) : span(2, 10);
  if (operation === 'add')
    return { rows: parts, columns: parts, at: (a, b) => (a + b <= limit ? fact(a, b) : undefined) };
  return {
    rows: span(limit === 20 ? 11 : limit / 5, limit),
    columns: parts,
    at: (whole, part) => (parts.includes(whole - part) ? fact(whole, part) : undefined),
  };
}

/** Sums and products are there both ways round. */
export function factsOf(course: Course): Fact[] {
  const { operation, numbers } = course;
  const { rows, columns, at } = gridOf(course);
  const isChosen = ({ left, right }: Fact) =>
    operation === 'times'
      ? numbers.includes(left) || numbers.includes(right)
      : operation !== 'divide' || numbers.includes(right);
  return rows.flatMap((row) => columns.flatMap((column) => at(row, column) ?? [])).filter(isChosen);
}
