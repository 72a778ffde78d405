import type { Browser, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { messageMacros } from '../build/message-macros.js';
import { slowDown } from './measure';

/** A blank page on the slow tablet, where what `entry` exports is in the global `timed`. */
export async function slowPageWith(browser: Browser, entry: string): Promise<Page> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [messageMacros()],
    build: { write: false, lib: { entry, formats: ['iife'], name: 'timed' } },
  })) as [Rolldown.RolldownOutput];
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  await slowDown(page);
  return page;
}
