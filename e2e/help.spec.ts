import { AdventureDriver } from '../src/testing/adventure-driver';
import { expectAccessible } from './support/access/audit';
import { expect, test } from './support/test';
import { checks, meetsToy, startsOn } from './support/toys';
import { standInVoice } from './support/voice';

test.use({ paints: true });

async function watchesExample(child) {
  const steps = child.find('worked').getByRole('listitem');
  await child.find('next-step').waitFor();
  await expect(steps).toHaveCount(0);
  for (let shown = 1; await child.find('next-step').isVisible(); shown++) {
    await child.press('next-step');
    await expect(steps).toHaveCount(shown);
  }
  await expectAccessible(child.page);
  await child.press('my-turn');
}

test('a new skill opens with a lesson, a miss offers one like it, and the scratchpad lies over it', async ({
  child,
  page,
}) => {
  await child.returns({ answers: [] });
  await child.presses('play-practice', 'grade-3', 'skill-times-tables', 'practice-keypad');
  await watchesExample(child);
  await expect(child.find('first-steps')).toBeVisible();
  await child.find('typed-answer').fill('9876');
  await child.presses('submit', 'try-one-like-it', 'scratchpad');

  await child.steadies();
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(260, 340);
  await page.mouse.up();
  await child.press('scratch-done');
  const lines = child.find('scratch-sheet').locator('path');
  await expect(lines).toHaveAttribute('d', /^M200 300.*L260 340$/);

  const [a, b] = (await child.find('prompt').getAttribute('data-text')).match(/\d+/g);
  await child.find('typed-answer').fill(String(a * b));
  await child.press('submit');
  await expect(lines).toHaveCount(0);
  const record = await child.record();
  expect(record.map(({ outcome, helped }) => [outcome, helped])).toEqual([
    ['wrong', true],
    ['right', undefined],
  ]);
});

test('Show me stops a battle’s clock, works other numbers, and keeps the question', async ({
  child,
  page,
}) => {
  await page.clock.install();
  await child.returns({ adventure: new AdventureDriver({ seed: 1 }).meet().state });
  await child.continuesTo('battle');
  await child.press('show-me');
  const asked = (await child.saved()).battle.question;
  await page.clock.fastForward(120_000);
  await watchesExample(child);
  expect((await child.saved()).battle.question).toEqual(asked);
  await child.storesAnswer(() => child.press(child.find('choice').nth(asked.input.correctIndex)));
  expect((await child.record()).at(-1)).toMatchObject({ outcome: 'right', helped: true });
});

test('a child with read-aloud hears a toy’s buttons, and an arrow leads to the steps under a miss', async ({
  child,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const voice = await standInVoice(page);
  await startsOn(child, ['add-within-20'], 1, { readAloud: true });
  await meetsToy(child, 'add-within-20', 'frames');
  const takeAway = page.locator('.toy-controls button').first();
  expect((await voice.heard()).map(({ text }) => text)).toContain(await takeAway.getAttribute('aria-label'));

  await child.press(takeAway);
  await checks(child, 'wrong');
  await child.find('more-below').waitFor();
  const lastStep = page.locator('.steps li').last();
  await expect(lastStep).not.toBeInViewport();
  await child.press('more-below');
  await expect(lastStep).toBeInViewport();
  await expect(child.find('more-below')).toBeHidden();
});
