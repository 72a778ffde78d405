import sirv from 'sirv';
import { releaseBuild } from '../scripts/release';
import { frozen } from '../src/storage/testing/frozen';
import { built, expect, expectOffline, expectWholeCopy, test } from './support/school';
import { layDown } from './support/seed';
import { storedRows } from './support/stored';
import { entersCorner } from './support/teacher';

test.use({ installs: true });

const PATIENCE = { timeout: 60_000 };

test('an installed release in mid-battle, with a class on it, updates and plays on offline @long', async ({
  school,
  page,
  context,
}) => {
  const { child } = school;
  const release = sirv(releaseBuild(), { dev: true });
  school.fault = (file, response) => (
    release(Object.assign(response.req, { url: `/${file}` }), response),
    true
  );
  await layDown(page, child.url, JSON.parse(frozen('database')));
  await child.opens();
  await child.picksOwnCard();
  await expectOffline(page);
  await child.continuesTo('battle');
  const { correct } = (await child.saved()).stats;
  await child.storesAnswer(() => child.press(child.find('choice').first()));
  const before = await child.saved();
  const answers = await child.record();
  expect(before.battle).toBeTruthy();

  await test.step('the update arrives, and waits for the battle', async () => {
    school.fault = () => false;
    const devtools = await context.newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.updateRegistration', { scopeURL: child.url });
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(isWaiting, PATIENCE).toBe(true);
    await child.reaches('battle');
    expect(school.loads).toBe(1);
  });

  await test.step('the network goes, and the next start is the new game', async () => {
    school.stop();
    const startsAgain = async () => {
      await page.goto('about:blank');
      await child.opens();
      return page.locator('script[type=module]').first().getAttribute('src');
    };
    const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(built('index.html'));
    await expect.poll(startsAgain, PATIENCE).toBe(script);
    await expectWholeCopy(page);
  });

  await expect(child.find('player-card')).toHaveText([/Zoë/, /小雨/]);
  await entersCorner(child);
  await expect(child.find('report-covers')).toContainText('16 answers');
  await child.press('leave-teacher');
  expect((await child.record()).length).toBe(answers.length);
  expect((await storedRows(page, 'packs')).length).toBeGreaterThan(0);

  await child.picksOwnCard();
  await child.continuesTo('battle');
  expect(await child.saved()).toMatchObject({ stats: before.stats, hp: before.hp });
  if (before.stats.correct === correct) await child.press('next');
  await child.answers('right');
  await child.opens();
  await child.picksOwnCard();
  await child.presses('open-village');
  await expect(child.find('shells').first()).not.toHaveAttribute('data-value', '0');
});
