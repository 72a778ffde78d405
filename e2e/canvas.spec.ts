import { buildsThoughtfully } from '../src/testing/defense-bots';
import { DefenseDriver } from '../src/testing/defense-driver';
import { continueRun } from './support/defender';
import { colorsOn } from './support/pixels';
import { expect, test } from './support/test';

const BLACK = 0;

test.use({ paints: true, viewport: { width: 667, height: 375 } });

test('a canvas of an odd size is painted to its edge, and again after its context is lost', async ({
  child,
  page,
}) => {
  const canvas = page.locator('.stage canvas');
  const corner = async () => (await colorsOn(canvas))[0] & 0xffffff;

  const bot = new DefenseDriver().playUntil(buildsThoughtfully(), { round: 3 });
  await child.returns({ defense: bot.saved, settings: { reducedMotion: true, musicVolume: 0 } });
  await continueRun(child, 'arcade');
  const ground = await corner();
  expect(ground).not.toBe(BLACK);

  // While the game is paused its loop sleeps, so no next frame would mend the picture.
  await child.press('pause');
  await expect(child.find('resume')).toBeFocused();
  await expect
    .poll(async () => {
      await canvas.evaluate((element) => element.getContext('2d').reset());
      await page.waitForTimeout(100);
      return corner();
    })
    .toBe(BLACK);
  await canvas.dispatchEvent('contextrestored');
  await expect.poll(corner).toEqual(ground);
});
