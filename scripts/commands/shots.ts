// Pictures of every screen and sprite, in shots/. Name tours or sizes to take only those: `npm run shots -- boss phone`.
// Aids and a language may follow: `npm run shots -- menus phone larger-text --lang es`.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { startSite } from '../../e2e/support/site';
import { launchOptions } from '../browser.js';
import { shootContactSheet } from '../shots/contact-sheet';
import { shootFigures } from '../shots/figures';
import { AIDS, chosen, folderOf, readArguments, setAids, SIZES, takeTours, TOURS } from '../shots/tours';

const FOLDER = 'shots';
/** Long enough for whatever pops in to land. */
const SETTLE_MS = 1100;

const SHEETS = { sprites: shootContactSheet, figures: shootFigures };
const SUBJECTS = { ...TOURS, ...SHEETS };
const { named, lang } = readArguments([...Object.keys({ ...SUBJECTS, ...SIZES }), ...AIDS]);
const aids = AIDS.filter((aid) => named.includes(aid));

const site = await startSite();
const browser = await chromium.launch(launchOptions({ light: true }));
mkdirSync(FOLDER, { recursive: true });
for (const [, shoot] of chosen(named, SHEETS, SUBJECTS)) await shoot(browser, FOLDER);

await takeTours({
  browser,
  url: site.url,
  tours: chosen(named, TOURS, SUBJECTS),
  sizes: chosen(named, SIZES),
  // A tour mostly waits, so several share the machine well.
  atOnce: 3,
  lang,
  async atStop(page, size, stop) {
    await setAids(page, aids);
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `${folderOf(size, lang, ...aids)}/${stop}.png` });
  },
});
await browser.close();
await site.stop();
console.log(`The pictures are in ${FOLDER}/.`);
