// The long runs that docs/testing.md describes. Name groups to run only those: `npm run soak -- kills --size 10`.
import { chromium } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { formatRow } from '../bench/measure';
import { launchOptions } from '../browser.js';
import { oneOf, readFlags, runCommand, wholeNumber } from '../flags';
import { FULL, messageOf, problemsIn, replay, type Group, type Soak } from '../soak/group';
import { journeys } from '../soak/journeys';
import { kills } from '../soak/kills';
import { leaks } from '../soak/leaks';
import { monkey } from '../soak/monkey';
import { snoop } from '../soak/snoop';
import { sweeps } from '../soak/sweeps';

/** The longest comes first. */
const GROUPS = { sweeps, kills, leaks, monkey, snoop, journeys } satisfies Record<string, Group>;
type Name = keyof typeof GROUPS;
const NAMES = Object.keys(GROUPS) as Name[];
const USAGE = `npm run soak -- [${NAMES.join('] [')}] [--seed S] [--size PERCENT]`;
const AT_A_TIME = 2;

async function run(name: Name, soak: Soak): Promise<void> {
  const began = Date.now();
  const findings = await GROUPS[name](soak).catch((error) => ({
    rows: [],
    notes: [],
    failures: [messageOf(error)],
  }));
  const { rows, notes, failures } = findings;
  const passed = problemsIn(findings).length === 0;
  const heading = `${name} ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`;
  const advice = passed ? [] : [`Replay: ${replay(name, soak.seed, soak.size)}`];
  console.log([heading, ...rows.map(formatRow), ...notes, ...failures, ...advice, ''].join('\n'));
  if (!passed) process.exitCode = 1;
}

await runCommand(USAGE, async (args) => {
  const firstFlag = [...args, '-'].findIndex((arg) => arg.startsWith('-'));
  const named = args.slice(0, firstFlag).map((name) => oneOf(NAMES)(name, 'group'));
  const { seed = 1, size = FULL } = readFlags(args.slice(firstFlag), {
    seed: wholeNumber(0, 40_000),
    size: wholeNumber(1, 10 * FULL),
  });

  const site = await startSite();
  const browser = await chromium.launch(launchOptions({ light: true }));
  console.log(`Chromium ${browser.version()}, seed ${seed}, ${size}% of the full size\n`);
  const waiting = NAMES.filter((name) => named.length === 0 || named.includes(name));
  const work = async () => {
    for (let name; (name = waiting.shift());) await run(name, { browser, url: site.url, seed, size });
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  await browser.close();
  await site.stop();
});
