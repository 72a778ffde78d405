import { integrityOf } from '../scripts/build/offline-copy';
import { aboutToWin, built, expect, expectWholeCopy, test, expectOffline } from './support/school';

test.use({ installs: true });

const PATIENCE = { timeout: 30_000 };

/** Publishes a version whose page has another title. */
function publish(school, title) {
  const page = built('index.html').replace(/<title>.*<\/title>/, `<title>${title}</title>`);
  const worker = built('sw.js').replace(
    /"integrity":"[^"]+","revision":"\w+","url":"index.html"/,
    `"integrity":"${integrityOf(page)}","revision":"${title}","url":"index.html"`,
  );
  school.changed.set('index.html', page).set('sw.js', worker);
}

const comeBackToApp = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** Keeps these events from the page, as iOS is reported to. */
const withhold = (page, ...types) =>
  page.addInitScript((types) => {
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
      listen.call(
        this,
        type,
        (event) => window.withholding && types.includes(type) && event.stopImmediatePropagation(),
      );
      listen.call(this, type, ...rest);
    };
  }, types);

test('an update that arrives in a battle waits for a menu, and the same child plays on', async ({
  school,
  page,
  context,
}) => {
  const { child } = school;
  await child.returns(aboutToWin());
  await expectWholeCopy(page);
  await child.continuesTo('battle');
  publish(school, 'Second');
  // Chromium puts off a page's own check while the page is busy drawing, so the browser is told to check.
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.updateRegistration', { scopeURL: child.url });
  await expect.poll(() => isWaiting(page), PATIENCE).toBe(true);
  await child.wins();
  await child.press('next');
  await child.reaches('explore');
  expect([school.loads, await isWaiting(page)]).toEqual([1, true]);

  await child.press('pause');
  await expect(page).toHaveTitle('Second', PATIENCE);
  await child.reaches('title');
  expect([school.loads, await isWaiting(page), (await child.saved()).stats.battlesWon]).toEqual([
    2,
    false,
    1,
  ]);
});

test('with no word of the takeover, an update waits for a dialog to close and then reloads once', async ({
  school,
  page,
}) => {
  const { child } = school;
  await withhold(page, 'controllerchange', 'statechange');
  await child.opens();
  await child.signsUp();
  await expectWholeCopy(page);
  await child.press('open-settings');

  await test.step('a version with a bad file is refused, and does not hide the next one', async () => {
    school.changed.set(
      'sw.js',
      built('sw.js').replace(/"integrity":"[^"]+"(,"revision":null)/, `"integrity":"${integrityOf('')}"$1`),
    );
    const refused = page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const { installing } = registration;
      await new Promise((end) => (installing.onstatechange = end));
      return installing.state;
    });
    expect(await refused).toBe('redundant');
  });

  publish(school, 'Second');
  await comeBackToApp(page);
  await expect.poll(() => isWaiting(page), PATIENCE).toBe(true);
  await page.evaluate(() => (window.withholding = true));
  expect(school.loads).toBe(1);
  await child.press('close');
  await expect(page).toHaveTitle('Second', PATIENCE);
  await child.reaches('title');
  await expectOffline(child.page);
  expect(school.loads).toBe(2);
});
