import type { Browser } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { Planner, taughtAt } from '../../e2e/support/planner';
import { SHRINE_NAMES } from '../../src/content/shrines/names';
import { LEVELS, SHRINE_IDS } from '../../src/rules/shrines/puzzle';
import { plain } from '../../src/rules/words/show';
import { frameRows } from './frames';
import { slowPageWith } from './in-page';
import { TABLET, type Measure, type Row } from './measure';
import { countFrames } from './watch';

/** The tune is made meanwhile, and the offline copy stored. */
const WARM_UP_MS = 8000;

/** In the page. A room moves by CSS and asks for no frames, so this asks for every one that the browser can give. */
function askForFrames(): void {
  const ask = () => requestAnimationFrame(ask);
  ask();
}

async function runRows(browser: Browser, url: string, ratio: number): Promise<Row[]> {
  const page = await browser.newPage({ ...TABLET, deviceScaleFactor: ratio });
  const child = new Child(page, url);
  const planner = new Planner(child, 'script');
  await countFrames(page);
  await child.returns({ shrines: taughtAt(LEVELS) });
  await page.evaluate(askForFrames);
  await child.press('play-shrines');
  await page.waitForTimeout(WARM_UP_MS);
  const rows: Row[] = [];
  for (const [number, id] of SHRINE_IDS.entries()) {
    await child.press(`shrine-${number}`);
    await planner.plans('right');
    await page.waitForTimeout(1000);
    rows.push(
      ...(await frameRows(`${plain(SHRINE_NAMES[id])}, ratio ${ratio}`, page, () => planner.goes('solved'))),
    );
    await child.press('back');
  }
  await page.close();
  return rows;
}

/** The slowest room of any level, on the slow tablet. */
export const rooms: Measure = async ({ browser }) => {
  const page = await slowPageWith(browser, 'scripts/bench/deal-rooms.ts');
  const rows: Row[] = [];
  for (const id of SHRINE_IDS) {
    const value = await page.evaluate<number>(`timed.slowestDeal('${id}')`);
    rows.push({
      name: `Slow tablet: slowest room of ${plain(SHRINE_NAMES[id])}`,
      value,
      unit: 'ms',
      atMost: 200,
    });
  }
  await page.close();
  return rows;
};

/** A right plan's run at the last level of each shrine. */
export const shrines: Measure = async ({ browser, url }) => [
  ...(await runRows(browser, url, 1)),
  ...(await runRows(browser, url, 2)),
];
