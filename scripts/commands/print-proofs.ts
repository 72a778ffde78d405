// Prints every kind of page from the built game, on Letter and A4, into shots/print/, and fails if anything does not fit.
// `npm run print-proofs -- --lang es`. With `each-skill`, it checks a sheet of every skill alone, in place of whole grades.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { busyYear } from '../../e2e/support/busy-year';
import { Child } from '../../e2e/support/child';
import { pagesIn, PAPERS, spillsOn } from '../../e2e/support/paper';
import { startSite } from '../../e2e/support/site';
import { entersCorner } from '../../e2e/support/teacher';
import { unitsOf } from '../../src/content/skills/units';
import { putOnRoster } from '../../src/rules/players/edits';
import { GRADES, gradeMark } from '../../src/rules/questions/skill';
import { LANGUAGES } from '../../src/rules/words/language';
import { backupText, childrenSpeak, edited, someChild } from '../../src/testing/children';
import { someClass } from '../../src/testing/class';
import { launchOptions } from '../browser.js';
import { readArguments } from '../shots/tours';

const FOLDER = 'shots/print';
const { named, lang } = readArguments(['each-skill']);
const LONGEST_WORDS = 'What a wonderful month of work we have had. '.repeat(4).slice(0, 160);

const site = await startSite();
const browser = await chromium.launch(launchOptions({ light: true }));
const page = await browser.newPage({
  locale: LANGUAGES[lang].locale,
  viewport: { width: 1024, height: 768 },
});
const teacher = new Child(page, site.url, false);
mkdirSync(FOLDER, { recursive: true });

/** Without a pointer, because there are hundreds of presses. */
async function press(...controls: string[]): Promise<void> {
  for (const control of controls) await teacher.find(control).dispatchEvent('click');
}

function fail(name: string, fault: string): void {
  console.error(`${name}: ${fault}`);
  process.exitCode = 1;
}

async function print(name: string): Promise<number[]> {
  const pages = [];
  for (const format of PAPERS)
    pages.push(pagesIn(await page.pdf({ format, path: `${FOLDER}/${name}-${lang}-${format}.pdf` })));
  console.log(`${name}: ${pages.join(' and ')} pages`);
  return pages;
}

async function proof(name: string, toPdf = true): Promise<void> {
  await press('see-pages');
  await teacher.find('printout').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  for (const spill of await spillsOn(page)) fail(name, spill);
  // A long key runs on to a second page.
  const sheets = await page.locator('.paper-sheet').count();
  const runsOn = await teacher
    .find('answer-key')
    .evaluateAll(([key]) => !!key && key.clientHeight > 1.25 * key.clientWidth);
  for (const pages of toPdf ? await print(name) : [])
    if (pages !== sheets && !(runsOn && pages === sheets + 1))
      fail(name, `${sheets} sheets took ${pages} pages`);
  await press('leave-preview');
}

childrenSpeak(lang);
const children = [
  ...someClass(4, 160),
  busyYear('Wilhelmina Featherstonehaugh W', 0),
  someChild({ name: '<b>Ana</b> & Co.', cat: 5, outfit: 9, grade: 0, answers: [] }),
  someChild({ name: 'ليلى', cat: 6, outfit: 10, grade: 7, settings: { largerText: true } }),
];
await teacher.opensWith(
  backupText(...children.map((one) => ({ ...one, card: edited(one.card, putOnRoster) }))),
);
await entersCorner(teacher, 'tab-print');
await page.evaluate(() => document.fonts.load('500 1em Fredoka'));

for (const grade of GRADES) {
  const units = unitsOf(grade);
  await press(`grade-${grade}`);
  if (named.includes('each-skill'))
    for (const { id } of units.flatMap(({ skills }) => skills)) {
      await press(`assign-${id}`);
      await proof(id, false);
      await press(`assign-${id}`);
    }
  else {
    await press(...units.map(({ id }) => `unit-${id}`));
    await proof(`worksheets-${gradeMark(grade)}`);
    await press('clear-skills');
  }
}
for (const kind of ['needs', 'cards', 'certificates', 'notes']) {
  await press(`print-${kind}`);
  await proof(kind);
  if (kind === 'needs' || kind === 'cards') continue;
  await teacher.find('print-words').fill(LONGEST_WORDS);
  await proof(`${kind}-own-words`);
}
await press('tab-reports', 'open-sample');
await teacher.find('class-report').waitFor();
await print('sample-class-report');

await browser.close();
await site.stop();
