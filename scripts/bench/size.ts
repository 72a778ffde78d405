import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Measure } from './measure';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, file))
    .filter((file) => statSync(file).isFile());

/** Copies the build, with a gzipped twin of each file for the server to send. */
export function gzipBuild(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  cpSync('dist', folder, { recursive: true });
  for (const file of filesIn(folder)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}

export const size: Measure = async ({ folder }) => {
  const bytes = filesIn(folder)
    .filter((file) => file.endsWith('.gz'))
    .reduce((sum, file) => sum + statSync(file).size, 0);
  return [{ name: 'Everything needed offline, gzipped', value: bytes / 1000, unit: 'kB', atMost: 1100 }];
};
