import { someToday } from '../src/testing/trips';
import { followedBy } from '../src/testing/villages';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';

test.use({ worldSpeed: 6 });

test('a missed question comes back explained after a reload, and the trip ends with its shells @long', async ({
  child,
  page,
}) => {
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

test('right answers charge the follower’s shield, which outlasts a reload and blocks a hit @long', async ({
  child,
}) => {
  const tripper = new Tripper(child);
  const today = someToday({ stops: ['visitor', 'battle', 'finale'], leg: 1, foe: { hp: 60, left: 60 } });
  await child.returns({
    today,
    settings: { answers: 'choice', pace: 'no-timer' },
    edits: followedBy('take-away-toad', 1),
  });
  await child.press('play-today');
  await tripper.walksToStop();
  await child.press('use-power');
  for (let charge = 0; charge < 4; charge++) {
    await expect(child.find('power')).toHaveAttribute('data-value', `${charge}`);
    await tripper.answers('right');
  }
  await child.page.locator('[data-testid=choice]:enabled').first().waitFor();
  await child.press('use-power');
  await expect(child.find('power')).toHaveAttribute('data-value', '0');
  await child.waitsForSaves();

  await child.opens();
  await child.picksOwnCard();
  await child.press('play-today');
  await expect(child.find('power')).toHaveClass(/working/);
  await tripper.answers('wrong');
  expect(await tripper.saved()).toMatchObject({ hp: 12, help: { shield: 0 } });
});
