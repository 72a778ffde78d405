import { backupText, someChild } from '../src/testing/children';
import { pagesIn, PAPERS, spillsOn } from './support/paper';
import { everythingStored } from './support/stored';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

const CLASS = backupText(
  someChild({ name: '<i>Ana</i>', settings: { language: 'es' } }),
  someChild({ name: 'Ben', cat: 2 }),
);

test('a class gets the same questions, each child in their language, and the teacher one key @long', async ({
  child: teacher,
  page,
}) => {
  await teacher.opensWith(CLASS);
  await entersCorner(teacher, 'tab-print', 'assign-times-tables');
  await teacher.find('print-who').selectOption('Whole class');
  await teacher.press('see-pages');
  await expect(teacher.find('answer-key')).toContainText('Answer key');
  const [anas, bens] = await teacher.find('worksheet').all();
  await expect(anas).toContainText(/Tablas de multiplicar.*Nombre<i>Ana<\/i>/);
  await expect(bens).toContainText(/Times tables.*NameBen/);
  const sums = await bens.locator('li .paper-sum').allInnerTexts();
  expect(await anas.locator('li .paper-sum').allInnerTexts()).toEqual(sums);
  await expect(teacher.find('key-answer')).toHaveText(
    sums.map((sum, at) => `${at + 1} ${parseInt(sum) * parseInt(sum.split('×')[1])}`),
  );
  expect(await spillsOn(page)).toEqual([]);
  for (const format of PAPERS) expect(pagesIn(await page.pdf({ format })), format).toBe(3);
});

test('the sample class is marked on every report, and leaves the real class as it was @long', async ({
  child: teacher,
  page,
}) => {
  await teacher.opensWith(CLASS);
  await entersCorner(teacher);
  await teacher.find('class-report').waitFor();
  const before = await everythingStored(page);
  await teacher.press('open-sample');
  await expect(teacher.find('class-report')).toContainText('Sample class', { timeout: 30_000 });
  await expect(teacher.find('roster-offer')).toBeHidden();
  await expect(teacher.find('plan-help').first()).toBeDisabled();
  await teacher.press('report-unit-3-dividing');
  await expect(page.locator('.report-scroll [scope=colgroup]')).toHaveText(['Dividing']);
  await teacher.find('report-who').selectOption('A page a child');
  await expect(teacher.find('child-report').filter({ hasText: 'Sample class' })).toHaveCount(12);
  for (const format of PAPERS) expect(pagesIn(await page.pdf({ format })), format).toBe(12);
  await teacher.press('export-report');
  const [sheet] = await Promise.all([page.waitForEvent('download'), teacher.press('export-weeks')]);
  expect(sheet.suggestedFilename()).toMatch(/^sample-/);
  await teacher.presses('close', 'close-sample');
  await expect(teacher.find('report-covers')).toContainText('2 answers');
  expect(await everythingStored(page)).toEqual(before);
});
