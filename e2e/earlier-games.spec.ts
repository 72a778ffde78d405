import { backupText, someChild, someQuest } from '../src/testing/children';
import { DefenseDriver } from '../src/testing/defense-driver';
import { expect, test } from './support/test';

test('a castle game that lost a merge and a run that was replaced can be brought back', async ({ child }) => {
  const zoe = someChild({ defense: new DefenseDriver().with({ round: 7 }).saved });
  const copies = [[10, 77], []].map((guesses, at) => ({
    ...zoe,
    saves: [...zoe.saves, { game: 'castle', state: someQuest({ guesses }), revision: `${at}`, savedAt: at }],
  }));
  await child.opens();
  await child.restores(backupText(...copies));
  await child.picksOwnCard();
  await child.presses('play-arcade', 'begin', 'confirm-new-run', 'pause', 'leave-run', 'back');

  for (const words of [/Village Defense.*Arcade Mode at round 7/, /Number Castle.*2 guesses made/]) {
    await child.presses('open-settings', 'open-backup');
    await child.press(child.find('earlier-game').filter({ hasText: words }).getByTestId('bring-back'));
    await expect(child.page.locator('dialog')).toHaveCount(0);
  }
  await child.press('play-arcade');
  await expect(child.find('continue-run')).toContainText('7');
  await child.presses('back', 'play-castle');
  await child.reaches('castle');
  await expect(child.page.locator('.castle')).toContainText('77');
});
