import type { Browser, Page } from '@playwright/test';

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

/** How many times slower the slow tablet's CPU is. */
export const SLOWER = 4;

export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
}

export const percentile = (values: readonly number[], percent: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? NaN;

export const median = (values: readonly number[]) => percentile(values, 50);

export function misses({ value, atMost = Infinity, atLeast = -Infinity }: Row): boolean {
  return !(value <= atMost && value >= atLeast);
}

export function formatRow(row: Row): string {
  const { name, value, unit, atMost, atLeast } = row;
  const budget =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const shown = value.toFixed(Math.abs(value) < 10 && !Number.isInteger(value) ? 2 : 0);
  return `${name.padEnd(58)}${shown.padStart(7)} ${unit.padEnd(6)}${budget.padEnd(14)}${misses(row) ? 'MISSED' : ''}`.trimEnd();
}
