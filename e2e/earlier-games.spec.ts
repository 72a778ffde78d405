import { backupText, someChild, someQuest, someSave } from '../src/testing/children';
import { DefenseDriver } from '../src/testing/defense-driver';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

test('a child brings back a run that was replaced, and a teacher a castle game that lost a merge', async ({
  child,
}) => {
  const zoe = someChild({ defense: new DefenseDriver().with({ round: 7 }).saved });
  const quests = [[77], [10, 20]].map((guesses, at) => someSave('castle', someQuest({ guesses }), `${at}`));
  await child.opensWith(backupText({ ...zoe, saves: [...zoe.saves, ...quests] }));
  await child.picksOwnCard();
  await child.presses('play-arcade', 'begin', 'confirm-new-run', 'pause', 'leave-run', 'back');

  const bringsBack = (words) =>
    child.press(child.find('earlier-game').filter({ hasText: words }).getByTestId('bring-back'));
  await child.presses('open-settings', 'open-backup');
  await bringsBack(/Arcade Mode.*round 7/);
  await expect(child.page.locator('dialog')).toHaveCount(0);
  await entersCorner(child, 'tab-roster', 'roster-player');
  await bringsBack(/Number Castle.*1 guess made/);
  await expect(child.find('earlier-game').filter({ hasText: '2 guesses made' })).toBeVisible();

  await child.presses('close', 'leave-teacher', 'play-arcade');
  await expect(child.find('continue-run')).toContainText('7');
  await child.presses('back', 'play-castle');
  await child.reaches('castle');
  await expect(child.page.locator('.castle')).toContainText('77');
});
