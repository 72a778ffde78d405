import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { Child } from './support/child';
import { expect, test as base } from './support/test';

/** A server whose `fault` may take over any request, with a child to visit it and a count of page loads. */
const test = base.extend({
  school: async ({ page }, use) => {
    const files = sirv('dist', { dev: true });
    const school = { fault: () => false, loads: 0 };
    const server = createServer(
      (request, response) => school.fault(request.url, response) || files(request, response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    page.on('domcontentloaded', () => school.loads++);
    await use(
      Object.assign(school, { child: new Child(page, `http://127.0.0.1:${server.address().port}/`) }),
    );
    server.close().closeAllConnections();
  },
});

function cutShort(url, response) {
  const file = readFileSync(`dist${url.replace(/\?.*/, '').replace(/\/$/, '/index.html')}`);
  response.writeHead(200, { 'content-length': file.length, 'content-type': 'text/javascript' });
  response.write(file.subarray(0, file.length / 2), () => response.destroy());
  return true;
}

test.describe('before the game is stored for offline play', () => {
  test.use({ serviceWorkers: 'block' });

  test('a chunk that is gone brings one reload for the same child, and then a message', async ({
    school,
    page,
  }) => {
    const { child } = school;
    await child.opens();
    await child.signsUp();
    school.fault = (url, response) => url.includes('/mode-') && response.writeHead(404).end();
    await Promise.all([page.waitForEvent('domcontentloaded'), child.press('play-castle')]);
    await expect(child.find('switch-player')).toContainText('Zoë');
    await child.press('play-castle');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    expect(school.loads).toBe(2);
    await child.press('play-on');
    await child.press('new-game');
    await expect(child.find('world-0')).toBeVisible();
  });

  test('a connection that drops in mid-load is explained, and the page is kept until it is back', async ({
    school,
    page,
  }) => {
    const { child } = school;
    await child.opens();
    await child.signsUp();
    let dropped = false;
    school.fault = (url, response) => (dropped ||= url.includes('/mode-')) && cutShort(url, response);
    await child.press('play-castle');
    await expect(page.getByRole('alert')).toContainText('Check the network');
    const refused = page.waitForEvent('requestfailed', (request) => request.url() === child.url);
    await Promise.all([refused, child.press('load-again')]);
    await expect(page.getByRole('alert')).toContainText('Check the network');
    expect(school.loads).toBe(1);

    school.fault = () => false;
    await Promise.all([page.waitForEvent('domcontentloaded'), child.press('load-again')]);
    await child.press('play-castle');
    await expect(child.find('castle-name')).toHaveValue('Zoë');
  });
});

test('with one file cut short the game is not "Ready offline", until the network is back', async ({
  school,
  page,
}) => {
  const { child } = school;
  school.fault = (url, response) => url.includes('shadow-castle') && cutShort(url, response);
  await child.opens();
  await expect(child.find('offline-status')).toContainText('Not stored', { timeout: 30_000 });
  school.fault = () => false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(child.find('offline-status')).toContainText('Ready offline', { timeout: 30_000 });
});
