// Checks access at every stop of every tour. Name tours or sizes to check only those: `npm run access -- castle laptop`.
// `--lang es` after the names takes the tours in Spanish.
import { chromium } from '@playwright/test';
import { audit } from '../../e2e/support/access/audit';
import { startSite } from '../../e2e/support/site';
import { launchOptions } from '../browser.js';
import { AIDS, chosen, folderOf, readArguments, setAids, SIZES, takeTours, TOURS } from '../shots/tours';

const SETTLE_MS = 600;

const { named, lang } = readArguments(Object.keys({ ...TOURS, ...SIZES }));
if (!named.some((name) => name in SIZES)) named.push('tablet', 'phone');

const total = { stops: 0, faults: 0 };

function report(place: string, faults: string[]): void {
  total.faults += faults.length;
  for (const fault of faults) console.log(`${place}: ${fault}`);
}

const site = await startSite();
const browser = await chromium.launch(launchOptions({ light: true }));
await takeTours({
  browser,
  url: site.url,
  tours: chosen(named, TOURS),
  sizes: chosen(named, SIZES),
  atOnce: 2,
  lang,
  device: { reducedMotion: 'reduce' },
  async atStop(page, size, stop) {
    await page.waitForTimeout(SETTLE_MS);
    await page.locator('body:not([data-screen=loading])').waitFor({ state: 'attached' });
    if (await page.evaluate(() => matchMedia('print').matches)) return;
    total.stops++;
    report(`${size}/${stop}`, await audit(page));
    await setAids(page, AIDS);
    report(`${size}-aids/${stop}`, await audit(page));
    await page.screenshot({ path: `${folderOf(size, lang, 'aids')}/${stop}.png` });
    await setAids(page, AIDS, false);
  },
});
await browser.close();
await site.stop();
console.log(`Stops: ${total.stops}, each with and without ${AIDS.join(', ')}. Faults: ${total.faults}.`);
if (total.faults > 0) process.exitCode = 1;
