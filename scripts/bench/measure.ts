import type { Browser } from '@playwright/test';

export interface Row {
  name: string;
  value: number;
  unit: string;
  /** A figure with neither limit is there for information. */
  atMost?: number;
  atLeast?: number;
}

/** One group of figures, measured on the gzipped build that is served at `url` from `folder`. */
export type Measure = (bench: { browser: Browser; url: string; folder: string }) => Promise<Row[]>;

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function misses({ value, atMost = Infinity, atLeast = -Infinity }: Row): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function formatRow(row: Row): string {
  const { name, value, unit, atMost, atLeast } = row;
  const budget =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const shown = value.toFixed(Math.abs(value) < 10 && !Number.isInteger(value) ? 2 : 0);
  return `${name.padEnd(58)}${shown.padStart(7)} ${unit.padEnd(5)}${budget.padEnd(14)}${misses(row) ? 'MISSED' : ''}`.trimEnd();
}
