import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { backupText } from '../src/testing/children';
import { someClass } from '../src/testing/class';
import { busyYear } from './support/busy-year';
import { pagesIn } from './support/paper';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

const pagesOf = async (page: Page, format: string) => pagesIn(await page.pdf({ format }));

test('a year’s reports show assignments, and print a page a child with nothing over them', async ({
  child: teacher,
  page,
}) => {
  await teacher.opensWith(
    backupText(...someClass(2, 240), busyYear('Wilhelmina', 0), busyYear('Xavier', 140)),
  );
  await entersCorner(teacher);
  await teacher.find('class-report').waitFor();
  await expect(teacher.find('report-goals')).toContainText('Times tables (7s, 8s)');
  await expect(teacher.find('report-goals')).toContainText('level 2, pace No timer, goal 100 right');

  await teacher.find('report-who').selectOption('A page a child');
  const busiest = teacher.find('child-report').last();
  const assignments = busiest.getByTestId('report-assignments');
  await expect(assignments).toContainText('0 reached, 40 not yet');
  const unfinished = /^Times tables \(7s, 8s\) · .* Not yet: 0 of 100$/;
  await expect(assignments.getByRole('heading', { level: 4 })).toHaveText([
    'Subtract up to 100 Not entered that day',
    unfinished,
    unfinished,
  ]);
  await teacher.press(assignments.getByRole('button'));
  await teacher.press('export-report');
  const [sheet] = await Promise.all([page.waitForEvent('download'), teacher.press('export-assignments')]);
  expect(readFileSync(await sheet.path(), 'utf8')).toContain('"7s, 8s",2,no timer,100,0,not yet');
  for (const format of ['Letter', 'A4']) expect(await pagesOf(page, format), format).toBe(4);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('dialog')).toBeHidden();
  await expect(teacher.find('roster-offer')).toBeHidden();
  await expect(busiest.getByText('And 38 more.')).toBeVisible();
  await expect(busiest.locator('.standards :is(h4, li):visible').nth(46)).toBeVisible();
  await expect(busiest.getByText(/^And \d+ more. Export lists them all.$/)).toBeVisible();

  await page.emulateMedia({ media: 'screen' });
  await teacher.presses('close', 'tab-assignments');
  await teacher.press(page.locator('.assign-skills input').first());
  await teacher.press('show-code');
  // The toast stays for as long as the clock stands still.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await teacher.press('copy-link');
  await expect(teacher.find('toast')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(teacher.find('toast')).toBeHidden();
  await expect(teacher.find('toast')).toBeAttached();
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-US' });

  test('the longest reports are still a page a child, and a sheet has a Spanish name @long', async ({
    child: teacher,
    page,
  }) => {
    await teacher.opensWith(
      backupText(...someClass(2, 240), busyYear('Wilhelmina', 0), busyYear('Xavier', 140)),
    );
    await entersCorner(teacher);
    await teacher.find('report-who').selectOption('Página por estudiante');
    await expect(teacher.find('child-report')).toHaveCount(4);
    for (const format of ['Letter', 'A4']) expect(await pagesOf(page, format), format).toBe(4);
    await teacher.press('export-report');
    const [sheet] = await Promise.all([page.waitForEvent('download'), teacher.press('export-weeks')]);
    expect(sheet.suggestedFilename()).toBe('mimi-informe-semanas.csv');
  });
});
