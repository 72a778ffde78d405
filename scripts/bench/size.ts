import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bytesOf, FIRST_WALK } from './first-walk';
import type { Measure } from './measure';

/** What the first walk loaded when the game had 52 skills. It may not grow with the game. */
const FIRST_WALK_BYTES = { English: 241_168, Spanish: 263_113 };

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, file))
    .filter((file) => statSync(file).isFile());

/** Copies a build, with a gzipped twin of each file for the server to send. */
export function gzipBuild(build: string, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  cpSync(build, folder, { recursive: true });
  for (const file of filesIn(folder)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}

export const size: Measure = async ({ folder }) => {
  const bytes = filesIn(folder)
    .filter((file) => file.endsWith('.gz'))
    .reduce((sum, file) => sum + statSync(file).size, 0);
  return [
    ...(['English', 'Spanish'] as const).map((language) => ({
      name: `The first walk's scripts and styles in ${language}, gzipped`,
      value: bytesOf(join(folder, 'assets'), FIRST_WALK[language]),
      unit: 'B',
      atMost: FIRST_WALK_BYTES[language],
    })),
    {
      name: 'Everything needed offline, both languages, gzipped',
      value: bytes / 1000,
      unit: 'kB',
      atMost: 1800,
    },
  ];
};
