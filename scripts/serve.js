#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { explainFailure, serveFolder } from './static-server.js';

const USAGE = 'Usage: mimi-vs-math [--port N] [--host H]';
const folder = fileURLToPath(new URL('../dist', import.meta.url));

async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: process.env.PORT || '4173' },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  // An empty host would open the server to the whole network.
  if (!values.host.trim()) throw new Error('The host must be a name or an address, such as localhost.');
  if (!existsSync(folder)) throw new Error('The game has not been built. Run "npm run build" first.');

  const server = await serveFolder({ folder, port: Number(values.port), host: values.host });
  const host = values.host.includes(':') ? `[${values.host}]` : values.host;
  console.log(`Mimi vs. Math is at http://${host}:${server.address().port}/`);
}

main().catch((error) => {
  console.error(explainFailure(error));
  console.error(USAGE);
  process.exitCode = 1;
});
