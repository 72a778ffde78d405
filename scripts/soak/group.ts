import type { Browser } from '@playwright/test';
import { misses, type Row } from '../bench/measure';

export interface Findings {
  rows: Row[];
  notes: string[];
  /** What went wrong, in words. */
  failures: string[];
}

export interface Soak {
  browser: Browser;
  url: string;
  seed: number;
  /** In percent of the full run. */
  size: number;
}

export type Group = (soak: Soak) => Promise<Findings>;

export const FULL = 100;

/** `size` percent of a full run's count, and never none. */
export const share = (full: number, size: number) => Math.ceil((full * size) / FULL);

export const replay = (group: string, seed: number, size: number) =>
  `npm run soak -- ${group} --seed ${seed} --size ${size}`;

export function problemsIn({ rows, failures }: Findings): string[] {
  return [...failures, ...rows.filter(misses).map(({ name, value }) => `${name}: ${value}`)];
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
