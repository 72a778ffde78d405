// Takes every tour in a pseudo-language, and lists what is shown or said that came from no catalog.
// Name tours or sizes to take only those: `npm run pseudo -- castle phone`.
import { chromium, type Page } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { launchOptions } from '../browser.js';
import { buildInPseudoLanguage } from '../pseudo/build';
import { strayTexts } from '../pseudo/findings';
import { startReading, type Reading } from '../pseudo/reader';
import { chosen, readArguments, SIZES, takeTours, TOURS } from '../shots/tours';

const SETTLE_MS = 400;

const { named, lang } = readArguments(Object.keys({ ...TOURS, ...SIZES }), 'es');
if (!named.some((name) => name in SIZES)) named.push('tablet');

const readers = new Map<Page, () => Promise<Reading>>();
const found = new Set<string>();
let stops = 0;

const site = await startSite(await buildInPseudoLanguage());
const browser = await chromium.launch(launchOptions({ light: true }));
await takeTours({
  browser,
  url: site.url,
  tours: chosen(named, TOURS),
  sizes: chosen(named, SIZES),
  atOnce: 3,
  lang,
  device: { reducedMotion: 'reduce' },
  atStart: async (page) => void readers.set(page, await startReading(page)),
  async atStop(page, size, stop) {
    await page.waitForTimeout(SETTLE_MS);
    stops++;
    const read = readers.get(page);
    if (!read) throw new Error('The page is not being read.');
    for (const [text, place] of strayTexts(await read(), lang)) {
      if (!found.has(text)) console.log(`${size}/${stop}: ${place}: ${text}`);
      found.add(text);
    }
  },
});
await browser.close();
await site.stop();
console.log(`Stops: ${stops}. Texts from no catalog: ${found.size}.`);
if (found.size > 0) process.exitCode = 1;
