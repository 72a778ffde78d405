import type { Quest } from '../src/rules/castle/quest';
import { scoreFor } from '../src/rules/castle/score';
import type { Score } from '../src/rules/scores';
import { backupText, SOME_TIME, someChild, someQuest } from '../src/testing/children';
import type { Child } from './support/child';
import { Guesser } from './support/guesser';
import { expect, test } from './support/test';

test.use({ viewport: { width: 375, height: 667 } });

async function returnsTo(child: Child, quest: Partial<Quest>, scores: Score[] = []) {
  await child.opensWith(backupText({ ...someChild({ castle: someQuest(quest) }), scores }));
  await child.picksOwnCard();
  await child.press('play-castle');
}

test('the legend explains the clue just given, typing goes on while the genie thinks, and a quest waits', async ({
  child,
  page,
}) => {
  await returnsTo(child, { difficulty: 'hard', range: { min: 1, max: 1000 }, secret: 182 });
  await new Guesser(child).submits(282);
  await page.keyboard.type('19');
  await expect(child.find('genie-says')).toContainText('Hot!');
  await expect(child.find('guess')).toHaveValue('19');
  await expect(child.find('legend').locator('[aria-current=true]')).toHaveText('Hot 51 to 125 away');
  await expect(child.find('next-legend')).toContainText('8 to 18');

  await child.press('switch-player');
  await child.picksOwnCard();
  await child.press('play-castle');
  await expect(child.find('earlier-guess')).toContainText(['282']);
});

test('on a phone, every hint and the whole form are in view, with the last choices and the leaderboard', async ({
  child,
}) => {
  const lucky = someQuest({
    id: 'lucky',
    difficulty: 'hard',
    range: { min: 1, max: 2 },
    secret: 1,
    guesses: [1],
  });
  const halved = someQuest({ id: 'halved', secret: 100, guesses: [50, 75, 88, 94, 97, 99, 100] });
  const scores = [lucky, halved].flatMap((quest) => scoreFor(quest, SOME_TIME) ?? []);
  const stored = scores.map((score) => (score.id === 'lucky' ? { ...score, points: 750 } : score));
  const guesses = Array.from({ length: 30 }, (_, index) => index + 1);
  await returnsTo(child, { range: { min: 1, max: 200 }, secret: 137, guesses }, stored);
  await expect(child.find('hint')).toHaveCount(3);
  for (const hint of await child.find('hint').all()) await expect(hint).toBeInViewport({ ratio: 1 });

  await child.presses('give-up', 'confirm-give-up');
  await child.reaches('castle-end');
  await child.presses('back', 'play-castle');
  await expect(child.find('castle-max')).toHaveValue('200');
  for (const control of ['castle-name', 'difficulty-easy', 'difficulty-hard', 'begin'])
    await expect(child.find(control)).toBeInViewport({ ratio: 1 });
  const [card, begin] = await Promise.all(
    ['difficulty-hard', 'begin'].map((id) => child.find(id).boundingBox()),
  );
  expect(card && begin && card.y + card.height <= begin.y).toBe(true);
  await child.press('open-leaderboard');
  await expect(child.find('leaderboard-entry').locator('td:nth-child(3)')).toHaveText(['580', '30']);
});
