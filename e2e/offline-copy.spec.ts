import {
  built,
  cutShort,
  expect,
  expectOffline,
  expectWholeCopy,
  fileNamed,
  sendPage,
  test,
} from './support/school';

test.use({ installs: true });

/** Puts a web page in place of each of `wrong`, and takes each of `gone` out of the cache. */
const damage = (page, { wrong = [], gone = [] }) =>
  page.evaluate(
    async ([wrong, gone]) => {
      const cache = await caches.open(`workbox-precache-v2-${location.href}`);
      for (const file of wrong) await cache.put(file, new Response('<!doctype html>'));
      for (const file of gone) await cache.delete(file, { ignoreSearch: true });
    },
    [wrong, gone],
  );

test('a first visit with bad answers from the host is not "Ready offline", until the host is mended', async ({
  school,
  page,
}) => {
  const { child } = school;
  const [missing, cut] = [fileNamed('/bank-'), fileNamed('shadow-castle')];
  school.fault = (file, response) =>
    (file === missing && sendPage(response)) || (file === cut && cutShort(file, response));
  await page.clock.install();
  await child.opens();
  await expectOffline(page, 'Not stored');

  school.fault = () => false;
  school.requests.length = 0;
  await page.clock.fastForward(15_000);
  await expectWholeCopy(page);
  expect(school.requests.filter((file) => file.startsWith('assets/')).sort()).toEqual([missing, cut]);
});

test('what is gone or wrong is fetched again, and until then the game says that it is not stored @long', async ({
  school,
  page,
}) => {
  const { child } = school;
  await child.opens();
  await expectWholeCopy(page);

  await test.step('at a start, even where it is the script that would do the checking', async () => {
    const wrong = [/assets\/first-screen[^"]*\.js/.exec(built('index.html'))[0], fileNamed('/bank-')];
    await damage(page, { wrong, gone: [fileNamed('shadow-castle')] });
    await child.opens();
    await expectWholeCopy(page);
  });

  await test.step('when the whole cache is evicted under an open game', async () => {
    await page.evaluate(() => caches.delete(`workbox-precache-v2-${location.href}`));
    school.fault = (_, response) => response.destroy();
    await child.signsUp();
    await expectOffline(page, 'Not stored');
    const held = [];
    school.fault = (file, response) => file.startsWith('assets/') && held.push(response);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expectOffline(page, 'Downloading');
    school.fault = () => false;
    for (const response of held) response.destroy();
    await expectWholeCopy(page);
  });

  await test.step('with the server stopped', async () => {
    school.stop();
    await damage(page, { wrong: [fileNamed('/bank-')], gone: ['index.html'] });
    await child.opens();
    await expectOffline(page, 'Not stored');
  });
});

test('a wrong file left by an earlier version is replaced, and the rest of the site is left alone', async ({
  school,
  page,
}) => {
  const { child } = school;
  school.changed.set('notes.html', '<title>Notes</title>');
  await page.goto(`${child.url}notes.html`);
  const others = ['homework', `workbox-precache-v2-${child.url}another-app/`];
  await page.evaluate(
    async ([others, ours, file]) => {
      for (const name of [...others, ours]) await (await caches.open(name)).put(file, new Response('kept'));
    },
    [others, `workbox-precache-v2-${child.url}`, fileNamed('shadow-castle')],
  );
  await child.opens();
  await expectWholeCopy(page);

  await page.goto(`${child.url}notes.html`);
  await expect(page).toHaveTitle('Notes');
  const read = ([cacheName, file]) => caches.match(file, { cacheName }).then((kept) => kept?.text());
  for (const name of others)
    expect(await page.evaluate(read, [name, fileNamed('shadow-castle')])).toBe('kept');
});

test('a host that adds a script to the page still gives a copy of the page as it was built @long', async ({
  school,
  page,
}) => {
  const { child } = school;
  school.changed.set('index.html', built('index.html').replace('</body>', '<script>count()</script></body>'));
  await child.opens();
  await expectWholeCopy(page);
  school.stop();
  await child.opens();
  await expectOffline(page, 'Ready offline');
});
