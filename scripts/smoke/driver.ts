import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '../../src/rules/point';

export const WINDOW = { width: 1024, height: 768 };
const PATIENCE_MS = 30_000;

export type ArrowKey = 'ArrowLeft' | 'ArrowUp' | 'ArrowRight' | 'ArrowDown';

/** The little that the journey needs of a browser. Clicks and keys are real input, not events made by a script. */
export interface Driver {
  version: string;
  /** Every error and console message so far. */
  faults(): Promise<string[]>;
  open(url: string): Promise<void>;
  evaluate<Argument, Result>(
    work: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  click(at: Point): Promise<void>;
  type(text: string): Promise<void>;
  hold(key: ArrowKey, ms: number): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

export interface Engine {
  /** What must be on `PATH`, by the Debian package that has it. Any one of a package's programs will do. */
  needs: Record<string, string[]>;
  /** The folder to serve. */
  build(): string;
  /** `proxy` is the host and port that take every request but those to this machine. */
  launch(proxy: string): Promise<Driver>;
}

export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}

/** The first truthy result of `look`. */
export async function until<T>(what: string, look: () => Promise<T>): Promise<NonNullable<T>> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`);
}
