import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll } from 'vitest';
import { buildCommand } from '../../build/command.js';

/** Builds a command once for a file of tests, and gives a function that runs it. */
export async function command(name: string) {
  const folder = resolve('.cache/commands', `${name}-test-${process.pid}`);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const file = await buildCommand(name, folder);
  return (...flags: string[]) =>
    spawnSync(process.execPath, [file, ...flags], { encoding: 'utf8', maxBuffer: Infinity });
}
