import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { integrityOf } from '../../scripts/build/offline-copy';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import type { ChildOptions } from '../../src/testing/children';
import { Child } from './child';
import { expect, test as base } from './test';

const BASE = '/mimi/';

/** A host that can be made to misbehave, and a child who visits it. */
export interface School {
  child: Child;
  /** May answer in the host's place, and then gives a truthy value. `file` is a path in the build. */
  fault(file: string, response: ServerResponse): unknown;
  /** What the host sends in place of a built file. */
  changed: Map<string, string>;
  requests: string[];
  loads: number;
  stop(): void;
}

/** A child who is one right answer from winning a battle. */
export function aboutToWin(): ChildOptions {
  const { state } = new AdventureDriver().meet();
  return { adventure: { ...state, battle: { ...state.battle, enemyHp: 1 } }, settings: { pace: 'no-timer' } };
}

export const built = (file: string) => readFileSync(`dist/${file}`, 'utf8');

/** Every file that the offline copy must hold. */
export const builtFiles = () =>
  readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file !== 'sw.js' && statSync(`dist/${file}`).isFile());

export function fileNamed(part: string): string {
  const file = builtFiles().find((name) => name.includes(part));
  if (!file) throw new Error(`The build has no file with "${part}" in its name.`);
  return file;
}

export function cutShort(file: string, response: ServerResponse): true {
  const bytes = readFileSync(`dist/${file}`);
  response.writeHead(200, { 'content-length': bytes.length, 'content-type': 'text/javascript' });
  response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  return true;
}

/** As a host for single-page apps answers for a missing file, with leave to keep that answer for a year. */
export const sendPage = (response: ServerResponse) =>
  response
    .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=31536000, immutable' })
    .end(built('index.html'));

/** Storing the whole game takes long on a busy machine, so this waits as long as the test may. */
export const expectOffline = (page: Page, status = 'Ready offline') =>
  expect(page.getByTestId('offline-status')).toContainText(status, { timeout: 0 });

/** Reads the cache itself, so as not to take the game's word for it. */
export async function expectWholeCopy(page: Page): Promise<void> {
  await expectOffline(page);
  const stored = await page.evaluate(async () => {
    const cache = await caches.open(`workbox-precache-v2-${location.href}`);
    const hashes = (await cache.keys()).map(async (request) => {
      const bytes = await (await cache.match(request)).arrayBuffer();
      const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
      return `${new URL(request.url).pathname} sha256-${btoa(String.fromCharCode(...digest))}`;
    });
    return Promise.all(hashes);
  });
  const made = builtFiles().map((file) => `${BASE}${file} ${integrityOf(readFileSync(`dist/${file}`))}`);
  expect(stored.sort()).toEqual(made.sort());
}

export const test = base.extend<{ school: School }>({
  school: async ({ page }, use) => {
    const files = sirv('dist', { dev: true });
    const server = createServer((request, response) => {
      const file = request.url?.slice(BASE.length).replace(/\?.*/, '') || 'index.html';
      school.requests.push(file);
      if (school.fault(file, response)) return;
      const type = file.endsWith('.html') ? 'text/html' : 'text/javascript';
      if (school.changed.has(file))
        response.writeHead(200, { 'content-type': type }).end(school.changed.get(file));
      else files(Object.assign(request, { url: `/${file}` }), response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const school: School = {
      child: new Child(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`),
      fault: () => false,
      changed: new Map(),
      requests: [],
      loads: 0,
      stop: () => server.close().closeAllConnections(),
    };
    page.on('domcontentloaded', () => page.url() === school.child.url && school.loads++);
    await use(school);
    school.stop();
  },
});

export { expect };
