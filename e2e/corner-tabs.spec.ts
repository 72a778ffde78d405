import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

const SCREENS = [
  { width: 375, height: 667, rows: 2 },
  { width: 667, height: 375, rows: 1 },
  { width: 768, height: 1024, rows: 1 },
  { width: 1024, height: 768, rows: 1 },
];

test('the corner’s nine tabs take one row, and two on an upright phone', async ({ child: teacher, page }) => {
  await teacher.opens();
  await entersCorner(teacher);
  await page.evaluate(() => document.fonts.ready);
  await expect(page.getByRole('tab')).toHaveCount(9);

  for (const { rows, ...size } of SCREENS) {
    await page.setViewportSize(size);
    const tops = await page
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(rows);
    expect((await page.getByRole('tablist').boundingBox()).height).toBeLessThan(56 * rows);
  }
});
