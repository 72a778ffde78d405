import { Child } from './support/child';
import { startSite } from './support/site';
import { entersCorner } from './support/teacher';
import { expectOffline } from './support/school';
import { expect, test, watchForFaults } from './support/test';

test.use({ installs: true });

test('the Worker reads a workbook and a Windows text file with the server stopped @long', async ({
  context,
  page,
}) => {
  const site = await startSite();
  const faults = watchForFaults(context, site.url);
  const teacher = new Child(page, site.url);
  await teacher.opens();
  await expectOffline(teacher.page);
  await site.stop();

  const csv = {
    name: 'halves.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Question,Answer\n6 ÷ ½?,12', 'latin1'),
  };
  for (const [file, question] of [
    ['src/storage/files/testing/superscript-a.xlsx', 'What is 5²?'],
    [csv, '6 ÷ ½?'],
  ] as const) {
    await teacher.opens();
    await entersCorner(teacher, 'tab-packs');
    await teacher.find('pack-file').setInputFiles(file);
    await expect(teacher.find('pack-question')).toContainText(question);
    await page.keyboard.press('Escape');
    await teacher.press('confirm-discard');
  }
  expect(faults).toEqual([]);
});
