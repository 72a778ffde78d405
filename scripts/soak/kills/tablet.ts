import { join } from 'node:path';
import { chromium, type BrowserContext } from '@playwright/test';
import { launchOptions } from '../../browser.js';

export interface Tablet {
  context: BrowserContext;
  /** Kills every process of the browser at once, and resolves when all that it said has been heard. */
  kill(): Promise<void>;
}

/** Starts a browser on the profile that is kept in `folder`. What a killed browser leaves behind stays there too. */
export async function switchOn(folder: string): Promise<Tablet> {
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...launchOptions(),
    env: { ...process.env, TMPDIR: folder },
    viewport: { width: 800, height: 600 },
    hasTouch: true,
  });
  const closed = new Promise<void>((resolve) => context.once('close', () => resolve()));
  const devtools = await context.browser()?.newBrowserCDPSession();
  const processes = (await devtools?.send('SystemInfo.getProcessInfo'))?.processInfo;
  const pid = processes?.find(({ type }) => type === 'browser')?.id;
  if (!pid) {
    await context.close();
    throw new Error('The browser did not give its process id.');
  }

  let killed = false;
  return {
    context,
    kill() {
      // Playwright makes the browser the leader of its own process group. Windows has no groups.
      if (!killed) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
      killed = true;
      return closed;
    },
  };
}
