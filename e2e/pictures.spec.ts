import { AdventureDriver } from '../src/testing/adventure-driver';
import { colorsOn } from './support/pixels';
import { expect, test } from './support/test';

test.use({ paints: true });

const drawn = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.filter((image) => image.naturalWidth > 0).length);
const hasTrees = async (page) => (await colorsOn(page.locator('.island-props'))).some(Boolean);

const BROWSERS = {
  'has no idle callback, like Safari': () => void (window.requestIdleCallback = undefined),
  'is never idle': () => {
    window.requestIdleCallback = (work, { timeout }) => (timeout ? setTimeout(work, timeout) : 0);
    window.cancelIdleCallback = clearTimeout;
  },
};

test('a card wears a small check mark only while it is chosen', async ({ child, page }) => {
  await child.returns({});
  await child.presses('play-learning', 'subject-science');
  await expect(child.find('subject-science')).not.toBeChecked();
  await expect(page.locator('.option-check')).toHaveCount(
    await page.locator('.option input:checked').count(),
  );
  for (const mark of await page.locator('.option-check').all())
    expect((await mark.boundingBox()).width).toBeLessThan(32);
});

for (const [name, setUp] of Object.entries(BROWSERS)) {
  test(`every picture on the menus arrives in a browser that ${name}`, async ({ child, page }) => {
    await page.addInitScript(setUp);
    await child.opens();
    await expect(page.locator('.cat > svg')).toHaveCount(8);
    await child.returns({ adventure: new AdventureDriver().state });
    await expect.poll(() => drawn(page, '.title img')).toBe(6);
    await child.press('continue');
    await expect.poll(() => drawn(page, '.island img')).toBe(9);
    await expect(page.locator('.island-ground image')).toHaveAttribute('href', /^data:image\/svg/);
    await expect.poll(() => hasTrees(page)).toBe(true);
  });
}
