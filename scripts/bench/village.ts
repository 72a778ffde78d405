import { Child } from '../../e2e/support/child';
import { entersVillage } from '../../e2e/support/villager';
import { fullVillage } from '../../src/testing/villages';
import { frameRows, pace } from './frames';
import { TABLET, type Measure, type Row } from './measure';
import { countFrames } from './watch';

/** Every thing, friend, keepsake and trophy, with Mimi pacing in the middle of the plot and setting things off. */
export const village: Measure = async ({ browser, url }) => {
  const rows: Row[] = [];
  const edits = await fullVillage();
  for (const ratio of [1, 2]) {
    const page = await browser.newPage({ ...TABLET, deviceScaleFactor: ratio });
    const child = new Child(page, url);
    await countFrames(page);
    await child.returns({ edits });
    await entersVillage(child);
    await page.keyboard.press('ArrowDown', { delay: 2500 });
    // A touch brings the joystick back.
    await child.press('action');
    await pace(child, 7, 'village');
    await page.waitForTimeout(1500);
    rows.push(...(await frameRows(`A full village, ratio ${ratio}`, page, () => pace(child, 10, 'village'))));
    await page.close();
  }
  return rows;
};
