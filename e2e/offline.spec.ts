import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { backupText, someChild } from '../src/testing/children';
import { Child } from './support/child';
import { colorsOn } from './support/pixels';
import { aboutToWin, expectOffline } from './support/school';
import { startSite } from './support/site';
import { loadDice } from './support/dice';
import { expect, test, watchForFaults } from './support/test';

test.use({ installs: true });

async function startBrowser(profile, url) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), hasTouch: true });
  await loadDice(context);
  const faults = watchForFaults(context, url);
  const child = new Child(await context.newPage(), url);
  await child.opens();
  return { context, child, faults };
}

async function expectAllArt(page) {
  await expect(page.locator('span.icon, span.backdrop, span.stop-picture')).toHaveCount(0);
  await expect
    .poll(() => page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)))
    .toBe(true);
}

const colorsOnStage = async (page) => (await colorsOn(page.locator('.stage canvas'))).length;

test('after one visit it installs, and opens with the server stopped and the browser restarted', async () => {
  const site = await startSite();
  const profile = test.info().outputPath('profile');
  const today = await startBrowser(profile, site.url);
  await expectOffline(today.child.page);
  const devtools = await today.context.newCDPSession(today.child.page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await expect(today.child.page.locator('link[rel=manifest]')).toHaveCount(1);

  await today.child.restores(backupText(someChild(aboutToWin())));
  await today.child.picksOwnCard();
  await today.child.continuesTo('battle');
  await today.child.wins();
  const saved = await today.child.saved();
  await today.context.close();
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();

  const { context, child, faults } = await startBrowser(profile, site.url);
  await expectOffline(child.page);
  await child.picksOwnCard();
  await expectAllArt(child.page);
  await child.press('open-stats');
  await expect(child.find('stat-answered')).toHaveAttribute('data-value', String(saved.stats.answered));
  await child.press('close');
  await child.continuesTo('battle');
  expect(await colorsOnStage(child.page)).toBeGreaterThan(2000);
  await child.press('next');
  await child.reaches('explore');
  expect(await colorsOnStage(child.page)).toBeGreaterThan(2000);
  await expect(child.find('door-wins')).toHaveAttribute('data-value', '1');
  await child.press('pause');
  await expectAllArt(child.page);
  expect(await child.page.evaluate(async () => (await document.fonts.load('500 20px Fredoka')).length)).toBe(
    1,
  );
  expect([...today.faults, ...faults]).toEqual([]);
  await context.close();
});

test('the Content Security Policy stops a script that is not the game’s', async ({ child, page, faults }) => {
  await child.opens();
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toContain("script-src 'self'");
});

test('on plain http the game plays, and says that installing needs https @long', async ({ site }) => {
  // Any name but localhost is an insecure context. The browser maps this one to the test's own server.
  const { args, ...options } = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...args, '--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'],
  });
  const child = new Child(
    await browser.newPage({ hasTouch: true }),
    site.url.replace('127.0.0.1', 'school.test'),
  );
  await child.opens();
  await expect(child.find('offline-status')).toContainText('need an https address');
  await child.signsUp();
  await child.startsNewGame();
  expect((await child.saved()).lives).toBe(9);
  await browser.close();
});

test.describe('in Safari on an iPad', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPad; CPU OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Version/15.4 Safari/604.1',
  });

  test('the Add to Home Screen steps and a restore come before the first player', async ({ child }) => {
    await child.opens();
    await expect(child.find('install-steps')).toContainText('Add to Home Screen');
    await expect(child.find('open-backup')).toHaveText('Restore a backup');
  });
});

test('if the game cannot start, a plain message says so', async ({ page, site }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(site.url);
  // The message is held back by an animation, in case the game is only slow.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText('Mimi vs. Math has not started')).toBeVisible();
});
