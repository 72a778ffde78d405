import { test as base, expect, type BrowserContext } from '@playwright/test';
import { Child } from './child';
import { startSite, type Site } from './site';

/** Collects what must never happen in a browser: a word on the console, an error, a request to another origin. */
export function watchForFaults(context: BrowserContext, url: string): string[] {
  const faults: string[] = [];
  context.on('console', (message) => faults.push(`console.${message.type()}: ${message.text()}`));
  context.on('weberror', (error) => faults.push(`error: ${error.error().stack}`));
  context.on('request', (request) => {
    const address = request.url().replace(/^blob:/, '');
    if (!address.startsWith('data:') && new URL(address).origin !== new URL(url).origin)
      faults.push(`request: ${address}`);
  });
  return faults;
}

export const test = base.extend<{ child: Child; faults: string[] }, { site: Site }>({
  site: [
    // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  faults: async ({ context, site }, use) => {
    const faults = watchForFaults(context, site.url);
    await use(faults);
    expect(faults).toEqual([]);
  },
  child: async ({ page, site, hasTouch, faults }, use) => {
    expect(faults).toEqual([]);
    await use(new Child(page, site.url, hasTouch));
  },
});

export { expect };
