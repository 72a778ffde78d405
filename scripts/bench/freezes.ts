import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Download } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { passesGate } from '../../e2e/support/teacher';
import { TABLET, type Measure, type Row } from './measure';
import { aClass, CHILDREN, makesBackup, restoresBackup, savedIn } from './whole-class';
import { storeChild } from './store-child';
import { FREEZE_MS, longestTask } from './watch';

/** Of 2,000 answers. */
const COPIES = 3;

/** The longest that the page stands still for a class of 35 with 6,000 answers each. */
export const freezes: Measure = async ({ browser, url }) => {
  const rows: Row[] = [];
  async function tablet() {
    const teacher = new Child(await browser.newPage(TABLET), url);
    await teacher.opens();
    await teacher.page.evaluate(() => navigator.serviceWorker.ready);
    return teacher;
  }
  async function time({ page }: Child, work: string, during: () => Promise<unknown>) {
    const value = await longestTask(page, during);
    rows.push({ name: `210,000 answers, longest task: ${work}`, value, unit: 'ms', atMost: FREEZE_MS });
  }

  const from = await tablet();
  const reported = () => from.page.locator('.reports[aria-busy=false] .report-scroll table').waitFor();
  for (const child of aClass()) await storeChild(from.page, child, COPIES);
  await from.opens();
  // The stage loads in the background, and is no part of a report.
  await from.page.locator('.stage canvas').waitFor({ state: 'attached' });
  await from.press('open-teacher');
  await time(from, 'class report', () => passesGate(from).then(reported));
  await time(from, 'other days', () => from.find('report-days').selectOption('Pick dates').then(reported));
  await time(from, 'a page a child', async () => {
    await from.find('report-who').selectOption('A page a child');
    await from
      .find('child-report')
      .nth(CHILDREN - 1)
      .waitFor();
  });

  const scratch = mkdtempSync(join(tmpdir(), 'mimi-freezes-'));
  let downloads: Download[] = [];
  await from.press('tab-backups');
  await time(from, 'backup', async () => (downloads = await makesBackup(from)));
  const files = await savedIn(scratch, downloads);
  await from.page.close();

  const to = await tablet();
  await to.press('open-backup');
  await time(to, 'merge', () => restoresBackup(to, files));
  await to.page.close();
  rmSync(scratch, { recursive: true });
  return rows;
};
