import { someAnswer } from '../src/testing/children';
import { expect, test } from './support/test';

test.use({ viewport: { width: 667, height: 375 } });

test('a hasty review on a phone: nothing is skipped, praised, cut off or left behind @long', async ({
  child,
  page,
}) => {
  const due = [
    'compare-numbers',
    'add-within-20',
    'subtract-within-20',
    'rounding',
    'times-tables',
    'equal-groups',
  ];
  await page.clock.install();
  await child.returns({
    grade: 7,
    settings: { largerText: true },
    answers: due.map((skill, number) => someAnswer(number, { skill, outcome: 'wrong' })),
  });
  await child.presses('play-practice', 'grade-1', 'skill-compare-numbers');
  await expect(child.find('practice-best')).toBeFocused();
  await expect(child.find('practice-keypad')).toHaveCount(0);
  await child.presses('close', 'practice-due');
  // The page's clock moves only when told, so every answer is hasty however slow the machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await child.press('practice-keypad');

  let withChoices = 0;
  for (let asked = 0; asked < 10; asked++) {
    await child.find('prompt').waitFor();
    await page.clock.runFor(600);
    if (await child.find('needs-choices').isVisible()) {
      withChoices++;
      await child.press(child.find('choice').first());
    } else {
      await child.find('typed-answer').fill('987654');
      await child.press('submit');
    }
    await page.getByRole('img', { name: `${asked + 1} of 10 answered` }).waitFor();
    const { outcome } = await child.record().then((record) => record.at(-1));
    await page.clock.runFor(600);
    if (outcome === 'wrong') await child.press('next');
  }
  await page.clock.resume();
  expect(withChoices).toBeGreaterThan(0);
  expect(new Set((await child.record()).slice(due.length).map(({ skill }) => skill))).toEqual(new Set(due));
  await expect(child.find('practice-summary')).toContainText('That was too fast.');
  await expect(child.find('next')).toBeInViewport({ ratio: 1 });
  await expect(child.find('announcer')).toContainText('Practice done');
  await child.press('next');
  await expect(child.find('announcer')).toBeEmpty();

  await child.press('grade-6');
  const plant = child.find('skill-percent-of');
  await child.press(plant);
  const place = await plant.boundingBox();
  await child.presses('practice-choices', 'skip', 'back');
  await expect(plant).toBeFocused();
  expect(await plant.boundingBox()).toEqual(place);
});
