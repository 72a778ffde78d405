import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { sheetNames, spriteFiles } from '../build/sprite-sheets';

const STYLE = `body { margin: 12px; background: #cfe9b8; font: 11px sans-serif }
  section { display: flex; flex-wrap: wrap; gap: 6px; background: inherit }
  figure { margin: 0; text-align: center } img { height: 104px; max-width: 200px }`;

/** Every sprite on one picture, and each sheet on a picture of its own. */
export async function shootContactSheet(browser: Browser, folder: string): Promise<void> {
  const figure = ({ name, svg }: { name: string; svg: string }) =>
    `<figure><img src="data:image/svg+xml,${encodeURIComponent(svg)}"><figcaption>${name}</figcaption></figure>`;
  const sections = sheetNames().map(
    (sheet) => `<h2>${sheet}</h2><section id="${sheet}">${spriteFiles(sheet).map(figure).join('')}</section>`,
  );

  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.setContent(`<style>${STYLE}</style>${sections.join('')}`);
  await page.screenshot({ path: join(folder, 'contact-sheet.png'), fullPage: true });
  for (const sheet of sheetNames())
    await page.locator(`#${sheet}`).screenshot({ path: join(folder, `sprites-${sheet}.png`) });
  await page.close();
}
