import { readFileSync } from 'node:fs';
import { Child } from './support/child';
import { setsPin, typesPin } from './support/teacher';
import { expect, test } from './support/test';

test('a class file gives another tablet the players, the teacher’s pace and the PIN', async ({
  child: teacher,
  browser,
}) => {
  await teacher.opens();
  await teacher.presses('open-teacher', 'tab-roster', 'roster-add');
  await teacher.find('roster-names').fill('<i>Ana</i>\nBen');
  await teacher.presses('confirm-names', 'roster-everyone');
  await teacher.find('roster-pace').selectOption('No timer');
  await teacher.press('roster-save');
  await setsPin(teacher, '2468');
  const [download] = await Promise.all([
    teacher.page.waitForEvent('download'),
    teacher.press('make-class-file'),
  ]);

  const ana = new Child(await browser.newPage({ hasTouch: true }), teacher.url);
  await ana.opens();
  await ana.restores(readFileSync(await download.path(), 'utf8'));
  await expect(ana.find('player-card')).toHaveText(['<i>Ana</i>', 'Ben']);
  await ana.picksOwnCard();
  await ana.press('open-settings');
  await expect(ana.find('setting-no-timer')).toBeChecked();
  await expect(ana.find('setting-standard')).toBeDisabled();
  await ana.presses('open-backup', 'restore-backup');
  await expect(ana.find('pin')).toBeVisible();
  await ana.presses('close', 'close', 'close', 'open-teacher', 'forgot-pin');

  await ana.opens();
  await expect(ana.page.getByRole('alert')).toContainText('PIN will clear');
  await ana.picksOwnCard();
  await ana.press('open-teacher');
  await typesPin(ana, '2468');
  await ana.presses('tab-roster', 'roster-player', 'roster-delete', 'confirm-delete');
  await expect(ana.find('undelete')).toBeVisible();
  await ana.presses('leave-teacher', 'switch-player');
  await expect(ana.find('player-card')).toHaveText(['<i>Ana</i>']);
  await expect(ana.page.getByRole('alert')).toHaveCount(0);

  await ana.press('player-add');
  await ana.signsUp('Cy');
  await ana.press('open-settings');
  await expect(ana.find('setting-no-timer')).toBeChecked();
  await ana.page.close();
});
