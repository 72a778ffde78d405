// Measures the build against the budgets in docs/performance.md. Name groups to run only those: `npm run bench -- size`.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { backups } from '../bench/backups';
import { camera } from '../bench/camera';
import { defense } from '../bench/defense';
import { frames, rest } from '../bench/frames';
import { freezes } from '../bench/freezes';
import { limits } from '../bench/limits';
import { formatRow, misses, type Measure } from '../bench/measure';
import { memory } from '../bench/memory';
import { reports } from '../bench/reports';
import { responses } from '../bench/responses';
import { rooms, shrines } from '../bench/shrines';
import { gzipBuild, size } from '../bench/size';
import { startUp } from '../bench/start-up';
import { trip } from '../bench/trip';
import { village } from '../bench/village';
import { launchOptions } from '../browser.js';

const GROUPS: Record<string, Measure> = {
  size,
  'start-up': startUp,
  frames,
  village,
  rest,
  responses,
  defense,
  rooms,
  shrines,
  trip,
  memory,
  reports,
  backups,
  camera,
  freezes,
  limits,
};
const folder = '.cache/bench';

const named = process.argv.slice(2);
const unknown = named.find((name) => !(name in GROUPS));
if (unknown) {
  console.error(`There is no group called "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(1);
}

gzipBuild('dist', folder);
const site = await startSite(folder);
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, no GPU, ${cpus().length} cores of ${cpus()[0]?.model}\n`);

for (const [name, measure] of Object.entries(GROUPS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const rows = await measure({ browser, url: site.url, folder });
  console.log(`${rows.map(formatRow).join('\n')}\n`);
  if (rows.some(misses)) process.exitCode = 1;
}
await browser.close();
await site.stop();
