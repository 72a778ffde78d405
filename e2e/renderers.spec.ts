import { launchOptions } from '../scripts/browser.js';
import { buildsThoughtfully } from '../src/testing/defense-bots';
import { DefenseDriver } from '../src/testing/defense-driver';
import { continueRun } from './support/defender';
import { expect, test } from './support/test';

test.use({
  viewport: { width: 667, height: 375 },
  launchOptions: {
    ...launchOptions(),
    args: [...launchOptions().args, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  },
});

/** In the page: makes WebGL in software pass for a graphics card. */
function passForAGpu() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return typeof value === 'string' ? value.replaceAll(/swiftshader/gi, 'Tablet') : value;
  };
}

/** In the page: the share of pixels that plainly differ between two PNGs. */
async function shareThatDiffers(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  let differing = 0;
  for (let at = 0; at < one.length; at += 4)
    if ([0, 1, 2].some((color) => Math.abs(one[at + color] - other[at + color]) > 16)) differing++;
  return differing / (one.length / 4);
}

test('WebGL draws what Canvas draws, and comes back after its context is lost', async ({
  child,
  page,
  faults,
}) => {
  const canvas = page.locator('.stage canvas');
  const onCanvas = () => canvas.evaluate((element) => Boolean(element.getContext('2d')));
  const shoot = async (name) =>
    (await page.screenshot({ path: test.info().outputPath(`${name}.png`) })).toString('base64');
  const differenceFrom = (picture, name) => async () =>
    page.evaluate(shareThatDiffers, [picture, await shoot(name)]);

  const bot = new DefenseDriver().playUntil(buildsThoughtfully(), { round: 3 });
  await child.returns({
    defense: bot.saved,
    settings: { reducedMotion: true, musicVolume: 0 },
  });
  await continueRun(child, 'arcade');
  expect(await onCanvas(), 'WebGL in software is passed over').toBe(true);
  const corner = await canvas.evaluate((element) => [
    ...element.getContext('2d').getImageData(0, 0, 1, 1).data,
  ]);
  expect(corner.slice(0, 3), 'a canvas of an odd size is painted to its edge').not.toEqual([0, 0, 0]);
  const field = await shoot('canvas');

  await page.addInitScript(passForAGpu);
  await child.opens();
  await child.picksOwnCard();
  await continueRun(child, 'arcade');
  expect(await onCanvas()).toBe(false);
  await expect.poll(differenceFrom(field, 'webgl')).toBeLessThan(0.02);

  // While the game is paused its loop sleeps, so no next frame would mend the picture.
  await child.press('pause');
  await expect(child.find('resume')).toBeFocused();
  const paused = await shoot('paused');
  const loss = await canvas.evaluateHandle((element) =>
    element.getContext('webgl').getExtension('WEBGL_lose_context'),
  );
  await loss.evaluate((extension) => extension.loseContext());
  await expect.poll(differenceFrom(paused, 'lost')).toBeGreaterThan(0.1);
  await loss.evaluate((extension) => extension.restoreContext());
  await expect.poll(differenceFrom(paused, 'restored')).toBeLessThan(0.02);

  const expected = /context.(lost|restored)|GPU stall/i;
  expect(faults.splice(0).filter((fault) => !expected.test(fault))).toEqual([]);
});
