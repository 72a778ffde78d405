import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Download } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { entersCorner } from '../../e2e/support/teacher';
import { launchOptions } from '../browser.js';
import { TABLET, type Measure } from './measure';
import { storeChild } from './store-child';
import { aClass, ANSWERS_EACH, CHILDREN, makesBackup, restoresBackup, savedIn } from './whole-class';

const MORE = 10;
const HEAP_MB = 256;

/** A browser of its own, with its storage on disk and a heap that a page crashes by outgrowing. */
async function smallTablet(folder: string, url: string) {
  const options = launchOptions();
  const args = [...options.args, `--js-flags=--max-heap-size=${HEAP_MB}`, '--enable-precise-memory-info'];
  const context = await chromium.launchPersistentContext(folder, { ...options, ...TABLET, args });
  const page = await context.newPage();
  const teacher = new Child(page, url);
  await teacher.opens();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const system = await context.browser().newBrowserCDPSession();
  const cpu = async () =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );

  return {
    teacher,
    close: () => context.close(),
    heapMb: await page.evaluate(() => performance.memory.jsHeapSizeLimit / 2 ** 20),
    /** The CPU seconds of all the browser's processes. */
    async cpuOf(work: () => Promise<unknown>) {
      const before = await cpu();
      await work();
      return (await cpu()) - before;
    },
  };
}

/** In the page. Counted a block at a time, apart from the game's own code. */
async function countStoredAnswers(): Promise<number> {
  const opening = indexedDB.open('mimi-vs-math');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const walking = opening.result.transaction('answers').objectStore('answers').openCursor();
  const ids = new Set<string>();
  return new Promise((resolve) => {
    walking.onsuccess = () => {
      if (!walking.result) return resolve(ids.size);
      for (const { id } of walking.result.value.data) ids.add(id);
      walking.result.continue();
    };
  });
}

export const backups: Measure = async ({ url }) => {
  const children = aClass();
  const measure = async (copies: number) => {
    const scratch = mkdtempSync(join(tmpdir(), 'mimi-backups-'));
    const from = await smallTablet(join(scratch, 'from'), url);
    // The corner opens at its reports, which are not what is measured here, so the answers come after that.
    for (const child of children) await storeChild(from.teacher.page, child, 0);
    await from.teacher.opens();
    await entersCorner(from.teacher, 'tab-backups');
    for (const child of children) await storeChild(from.teacher.page, child, copies);

    let downloads: Download[] = [];
    const backUp = await from.cpuOf(async () => (downloads = await makesBackup(from.teacher)));
    const files = await savedIn(scratch, downloads);
    await from.close();

    const to = await smallTablet(join(scratch, 'to'), url);
    await to.teacher.press('open-backup');
    const restore = await to.cpuOf(() => restoresBackup(to.teacher, files));
    const lost = CHILDREN * ANSWERS_EACH * copies - (await to.teacher.page.evaluate(countStoredAnswers));
    await to.close();
    const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 2 ** 20;
    rmSync(scratch, { recursive: true });
    return {
      backUp,
      restore,
      lost,
      megabytes,
      files: files.length,
      heapMb: Math.max(from.heapMb, to.heapMb),
    };
  };

  const cpuRows = (work: string, usual: number, large: number) => [
    { name: `${work} of 70,000 answers: CPU`, value: usual, unit: 's' },
    { name: `${work} of 700,000 answers: CPU`, value: large, unit: 's' },
    { name: `${work}: how much more CPU that takes`, value: large / usual, unit: '×', atMost: 12 },
  ];

  const [usual, large] = [await measure(1), await measure(MORE)];
  return [
    { name: 'Backup: the heap that the page is held to', value: large.heapMb, unit: 'MB', atMost: HEAP_MB },
    ...cpuRows('Backup', usual.backUp, large.backUp),
    { name: `Backup of 700,000 answers: its ${large.files} files`, value: large.megabytes, unit: 'MB' },
    ...cpuRows('Restore', usual.restore, large.restore),
    {
      name: 'Restore: answers that did not arrive',
      value: usual.lost + large.lost,
      unit: '',
      atMost: 0,
      atLeast: 0,
    },
  ];
};
