import { resolve } from 'node:path';
import { build } from 'vite';
import { catalogs } from './catalogs.js';
import { messageMacros } from './message-macros.js';

/**
 * Builds a command of scripts/commands into one file, and gives its path.
 * That is quicker than a loader, and its hot loops run at full speed.
 */
export async function buildCommand(name, folder) {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [messageMacros(), catalogs()],
    build: {
      ssr: `scripts/commands/${name}.ts`,
      outDir: folder,
      target: 'node20',
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  return resolve(folder, `${name}.js`);
}
