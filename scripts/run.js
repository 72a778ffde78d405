// Runs a TypeScript command from scripts/commands: `node scripts/run.js NAME [ARGUMENTS]`.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCommand } from './build/command.js';

const [name] = process.argv.splice(2, 1);
// A folder for each process, so that commands can run side by side.
const folder = resolve('.cache/commands', `${name}-${process.pid}`);
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
// A reader such as `head` may stop listening.
process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await import(pathToFileURL(await buildCommand(name, folder)).href);
