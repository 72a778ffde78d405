// Checks access at every stop of every tour. Name tours or sizes to check only those: `npm run access -- castle laptop`.
import { chromium, type Page } from '@playwright/test';
import { audit } from '../../e2e/support/access/audit';
import { startSite } from '../../e2e/support/site';
import { launchOptions } from '../browser.js';
import { chosen, readNames, SIZES, takeTours, TOURS } from '../shots/tours';

const FOLDER = 'shots';
const SETTLE_MS = 600;
/** The classes that these settings put on the page. They are set directly, because not every stop has a player. */
const AIDS = ['larger-text', 'high-contrast', 'left-handed'];

const named = readNames({ ...TOURS, ...SIZES });
if (!named.some((name) => name in SIZES)) named.push('tablet', 'phone');

const total = { stops: 0, faults: 0 };

function report(place: string, faults: string[]): void {
  total.faults += faults.length;
  for (const fault of faults) console.log(`${place}: ${fault}`);
}

function setAids(page: Page, on: boolean): Promise<unknown> {
  return page.evaluate(
    ({ names, on }) => {
      for (const name of names) document.documentElement.classList.toggle(name, on);
      // The canvas and what lies over it follow the new layout a frame later.
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    },
    { names: AIDS, on },
  );
}

const site = await startSite();
const browser = await chromium.launch(launchOptions());
await takeTours({
  browser,
  url: site.url,
  tours: chosen(named, TOURS),
  sizes: chosen(named, SIZES),
  atOnce: 2,
  device: { reducedMotion: 'reduce' },
  async atStop(page, size, stop) {
    await page.waitForTimeout(SETTLE_MS);
    await page.locator('body:not([data-screen=loading])').waitFor({ state: 'attached' });
    if (await page.evaluate(() => matchMedia('print').matches)) return;
    total.stops++;
    report(`${size}/${stop}`, await audit(page));
    await setAids(page, true);
    report(`${size}-aids/${stop}`, await audit(page));
    await page.screenshot({ path: `${FOLDER}/${size}-aids/${stop}.png` });
    await setAids(page, false);
  },
});
await browser.close();
await site.stop();
console.log(`Stops: ${total.stops}, each with and without ${AIDS.join(', ')}. Faults: ${total.faults}.`);
if (total.faults > 0) process.exitCode = 1;
