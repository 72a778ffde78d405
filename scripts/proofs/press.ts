// Builds a page of proofs, opens it once, and joins its screens into sheets.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { startSite } from '../../e2e/support/site';
import { LANGUAGES, type LanguageId } from '../../src/rules/words/language';
import { launchOptions } from '../browser.js';
import { catalogs } from '../build/catalogs.js';
import { messageMacros } from '../build/message-macros.js';
import { joinSheet, sheetNames } from '../build/sprite-sheets';
import { faultsOn } from './faults';

const LONGEST_SIDE = 1900;
const [GAP, CAPTION] = [8, 24];

/** English is in the code itself, so its proofs need not compile a catalog. */
const noCatalogs = {
  name: 'no-catalogs',
  load: { filter: { id: /\.po$/ }, handler: () => ({ code: 'export default {}', moduleType: 'js' }) },
};

async function buildPage(input: string, lang: LanguageId): Promise<string> {
  // The command's own folder, which goes when it ends.
  const outDir = join(import.meta.dirname, 'page');
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    base: './',
    oxc: { jsx: { importSource: 'preact' } },
    define: {
      __VERSION__: '""',
      __SHEETS__: JSON.stringify(Object.fromEntries(sheetNames().map((name) => [name, `/sheets/${name}`]))),
    },
    plugins: [messageMacros(), lang === 'en' ? noCatalogs : catalogs()],
    build: {
      outDir,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: { input },
    },
  });
  return outDir;
}

interface Options {
  size: { width: number; height: number; touch: boolean };
  lang: LanguageId;
  aid?: string;
}

/** Whatever the page's `show` takes. */
interface Screen {
  caption: string;
}

export async function openPress(html: string, { size, lang, aid }: Options) {
  const [site, browser] = await Promise.all([
    buildPage(html, lang).then(startSite),
    chromium.launch(launchOptions({ light: true })),
  ]);
  const context = await browser.newContext({
    hasTouch: size.touch,
    locale: LANGUAGES[lang].locale,
    reducedMotion: 'reduce',
  });
  const [page, table] = [await context.newPage(), await context.newPage()];
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.route('**/sheets/*', (route) =>
    route.fulfill({ body: joinSheet(route.request().url().replace(/.*\//, '')) }),
  );
  await page.goto(`${site.url}${html}`);
  if (aid) await page.evaluate((aid) => document.documentElement.classList.add(aid), aid);

  /** Writes the screens to one picture, and returns their faults. */
  async function print(
    screens: Screen[],
    across: number,
    path: string,
    { width, height } = size,
  ): Promise<string[]> {
    await page.setViewportSize({ width, height });
    const [faults, figures]: string[][] = [[], []];
    for (const screen of screens) {
      await page
        .evaluate(
          (screen) => (window as unknown as { show(screen: Screen): Promise<void> }).show(screen),
          screen,
        )
        .catch(({ message }: Error) => errors.push(message));
      const found = [...errors.splice(0), ...(await faultsOn(page))];
      if (found.length > 0) faults.push(`${screen.caption}: ${found.join('; ')}`);
      const picture = (await page.screenshot({ type: 'jpeg', quality: 92, caret: 'initial' })).toString(
        'base64',
      );
      figures.push(`<div>${screen.caption}<img src="data:image/jpeg;base64,${picture}"></div>`);
    }
    const down = Math.ceil(screens.length / across);
    const zoom = Math.min(1, (LONGEST_SIDE / across - GAP) / width, (LONGEST_SIDE / down - CAPTION) / height);
    const [wide, tall] = [Math.floor(width * zoom), Math.floor(height * zoom)];
    await table.setViewportSize({ width: across * (wide + GAP), height: down * (tall + CAPTION) });
    await table.setContent(`<style>
      body { display: flex; flex-wrap: wrap; margin: 0; font: bold 16px/${CAPTION}px sans-serif }
      img { display: block; width: ${wide}px; height: ${tall}px; margin-right: ${GAP}px }</style>${figures.join('')}`);
    await table.screenshot({ path });
    return faults;
  }

  return { print, close: () => Promise.all([browser.close(), site.stop()]) };
}
