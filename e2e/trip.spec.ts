import { someToday } from '../src/testing/trips';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';

test.use({ worldSpeed: 6 });

test('a trip resumes after a reload, and ends with its shells', async ({ child, page }) => {
  const tripper = new Tripper(child);
  const today = someToday({ stops: ['visitor', 'lesson'], leg: 1, askedMs: 1e6 });
  await child.returns({ today, settings: { answers: 'choice' } });
  await child.press('play-today');
  await tripper.walksToStop();
  await child.press('skip');
  await tripper.answers('wrong');

  await child.opens();
  await child.picksOwnCard();
  await child.press('play-today');
  await expect(child.find('explanation')).toBeVisible();
  await tripper.finishesStop();
  await tripper.comesTo('ending');
  await expect(child.find('shells-earned')).not.toHaveAttribute('data-value', '0');
  expect((await child.record()).filter(({ mode }) => mode === 'trip')).toHaveLength(3);

  await page.keyboard.press('Enter');
  await child.reaches('title');
  expect((await tripper.saved()).trip).toBeNull();
});
