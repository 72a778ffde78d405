import { frozen } from '../src/storage/testing/frozen';
import { continueRun, selectAnswer } from './support/defender';
import { layDown } from './support/seed';
import { everythingStored } from './support/stored';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

test('a tablet of the release opens whole, and its battle and its run go on from their questions', async ({
  child,
  page,
}) => {
  const { saves } = JSON.parse(frozen('backup-of-a-child')).data.children[0];
  await layDown(page, child.url, JSON.parse(frozen('database')));

  await child.opens();
  await expect(child.find('player-card')).toHaveText(['Zoë', '小雨']);
  expect(await everythingStored(page)).not.toContain('digits');
  await entersCorner(child);
  await expect(child.find('report-covers')).toContainText('15 answers');
  await child.press('leave-teacher');
  await child.picksOwnCard();
  await expect(child.find('goal-progress')).toHaveAttribute('data-value', '3');

  await continueRun(child, 'learning');
  await expect(child.find('prompt')).toHaveAttribute(
    'data-text',
    saves.defense.data.runs.learning.phase.question.text,
  );
  await selectAnswer(child, 'right');
  await child.storesAnswer(() => child.press('submit'));
  await expect(child.find('explanation')).toHaveAttribute('data-outcome', 'right');

  await child.opens();
  await child.picksOwnCard();
  await child.continuesTo('battle');
  await child.answers('right');
  await expect(child.find('goal-progress')).toBeVisible();
  expect((await child.saved()).stats.battlesWon).toBe(saves.adventure.data.stats.battlesWon);
});
