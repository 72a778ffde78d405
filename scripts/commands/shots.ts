// Pictures of every screen and sprite, in shots/. Name tours or sizes to take only those: `npm run shots -- boss phone`.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { startSite } from '../../e2e/support/site';
import { launchOptions } from '../browser.js';
import * as adventure from '../shots/adventure';
import * as castle from '../shots/castle';
import { codes } from '../shots/codes';
import { shootContactSheet } from '../shots/contact-sheet';
import { corner } from '../shots/corner';
import * as defense from '../shots/defense';
import { shootFigures } from '../shots/figures';
import * as menus from '../shots/menus';
import { packs } from '../shots/packs';
import { practice } from '../shots/practice';
import { reports } from '../shots/reports';

const FOLDER = 'shots';
/** Long enough for whatever pops in to land. */
const SETTLE_MS = 1100;

const TOURS = { ...menus, ...adventure, ...castle, ...defense, practice, corner, codes, reports, packs };
const SHEETS = { sprites: shootContactSheet, figures: shootFigures };
const SIZES = {
  tablet: { width: 1024, height: 768, touch: true },
  'tablet-portrait': { width: 768, height: 1024, touch: true },
  phone: { width: 375, height: 667, touch: true },
  'phone-landscape': { width: 667, height: 375, touch: true },
  laptop: { width: 1366, height: 768, touch: false },
  desktop: { width: 1920, height: 1080, touch: false },
};

const named = process.argv.slice(2);
const known = Object.keys({ ...TOURS, ...SHEETS, ...SIZES });
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no tour or size called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

/** The entries of `table` that were named, or all of them where nothing in `group` was. */
function chosen<T>(table: Record<string, T>, group: object): [string, T][] {
  const narrowed = named.some((name) => name in group);
  return Object.entries(table).filter(([name]) => !narrowed || named.includes(name));
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
mkdirSync(FOLDER, { recursive: true });
for (const [, shoot] of chosen(SHEETS, { ...TOURS, ...SHEETS })) await shoot(browser, FOLDER);

const jobs = chosen(SIZES, SIZES).flatMap((size) =>
  chosen(TOURS, { ...TOURS, ...SHEETS }).map((tour) => ({ size, tour })),
);
async function work(): Promise<void> {
  for (let job = jobs.shift(); job; job = jobs.shift()) {
    const [[size, { touch, ...viewport }], [name, tour]] = [job.size, job.tour];
    const page = await browser.newPage({ viewport, hasTouch: touch, isMobile: touch });
    page.on('pageerror', (error) => console.error(error));
    const shoot = async (screen: string) => {
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path: `${FOLDER}/${size}/${screen}.png` });
    };
    await tour(new Child(page, site.url, touch), shoot).catch(async (error: unknown) => {
      console.error(`The tour "${name}" failed at ${size} size:`, error);
      process.exitCode = 1;
      await shoot(`failed-${name}`);
    });
    await page.close();
  }
}
// A tour mostly waits, so several share the machine well.
await Promise.all([work(), work(), work()]);
await browser.close();
await site.stop();
console.log(`The pictures are in ${FOLDER}/.`);
