import { mapOf } from '../src/rules/adventure/region-world';
import { centerOf } from '../src/rules/walking/tile-map';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { Fingers, middleOf } from './support/fingers';
import { expect, test } from './support/test';

/** A save with Mimi on a straight lane, two tiles to the left of an enemy, which has noticed her and waits. */
function leftOfAnEnemy() {
  for (let seed = 1; ; seed++) {
    const bot = new AdventureDriver({ seed });
    const map = mapOf(bot.state, bot.region);
    const home = map.homes.find((tile) => [1, 2].every((steps) => !map.solid[tile - steps]));
    if (home) return { bot: bot.standAt(home - 2), start: centerOf(map, home - 2) };
  }
}

test('by touch: one finger holds the joystick, another presses the action button, and Mimi walks into an enemy and wins', async ({
  child,
  page,
}) => {
  const { bot, start } = leftOfAnEnemy();
  await child.returns({ adventure: bot.state, settings: { musicVolume: 0 } });
  await child.continuesTo('explore');
  const fingers = await Fingers.on(page);
  const stick = await middleOf(child.find('joystick'));
  await fingers.hold(0, stick);

  // A press with nothing to talk to is a meow, which sounds three notes: the button's and the cat's two.
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { notes: 0 });
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await fingers.hold(1, await middleOf(child.find('action')));
  await fingers.lift(1);
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(3);

  await fingers.hold(0, { x: stick.x + 60, y: stick.y });
  await child.reaches('battle');
  await fingers.lift(0);
  await child.readsQuestion();
  const { position } = await child.saved();
  expect(position.x).toBeGreaterThan(start.x + 20);

  await child.wins();
  await expect(child.find('victory')).toContainText(/(\d)\/\1 correct, 100%/);
  await child.press('next');
  await child.reaches('explore');
  await expect(child.find('door-wins')).toHaveAttribute('data-value', '1');

  // The finger lifted during the battle, and the stick must not have stayed held.
  await page.waitForTimeout(400);
  await child.press('pause');
  await child.reaches('world-map');
  expect((await child.saved()).position).toEqual(position);
});

test('a second finger talks to a friend while the first is on the joystick, and only once', async ({
  child,
  page,
}) => {
  const bot = new AdventureDriver();
  await child.returns({ adventure: bot.standAt(mapOf(bot.state, bot.region).friends[0] + 1).state });
  await child.continuesTo('explore');
  const fingers = await Fingers.on(page);
  const stick = await middleOf(child.find('joystick'));
  await fingers.hold(0, stick);
  await fingers.hold(0, { x: stick.x - 60, y: stick.y });
  await fingers.hold(1, await middleOf(child.find('action')));
  await fingers.lift(1);
  await fingers.lift(0);
  await expect(child.find('speech')).toContainText('Hello, Mimi!');
  await child.presses('next', 'action');
  await expect(child.find('speech')).toContainText('make a ten');
});

test('a stick that is released under a dialog does not stay held', async ({ child, page }) => {
  await child.returns({ adventure: new AdventureDriver().state, answers: [], settings: { musicVolume: 0 } });
  await child.continuesTo('explore');
  const fingers = await Fingers.on(page);
  const stick = await middleOf(child.find('joystick'));
  const goTo = await middleOf(child.find('go-to'));
  // A new player's paw goes once Mimi has walked.
  await expect(child.find('pointing-paw')).toHaveCount(1);
  await fingers.hold(0, stick);
  await fingers.hold(0, { x: stick.x, y: stick.y - 60 });
  await expect(child.find('pointing-paw')).toHaveCount(0);
  await fingers.hold(1, goTo);
  await fingers.lift(1);
  await expect(child.find('go-to-enemy')).toBeVisible();
  await fingers.lift(0);
  await expect.poll(async () => (await child.saved()).position).not.toBeNull();
  const { position } = await child.saved();

  await child.press('close');
  await page.waitForTimeout(400);
  await child.press('pause');
  await child.reaches('world-map');
  expect((await child.saved()).position).toEqual(position);
});

test.describe('on a sharp screen', () => {
  test.use({ viewport: { width: 400, height: 300 }, deviceScaleFactor: 2 });

  test('the canvas steps down where frames stay slow, and Mimi walks on @long', async ({ child, page }) => {
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 22);
      window.cancelAnimationFrame = (frame) => clearTimeout(frame);
    });
    await child.returns({ adventure: leftOfAnEnemy().bot.state, settings: { musicVolume: 0 } });
    await child.continuesTo('explore');
    const canvas = page.locator('.stage canvas');
    await expect(canvas).toHaveAttribute('width', '800');
    await page.waitForFunction((element) => element.width === 600, await canvas.elementHandle());
    expect(await canvas.boundingBox()).toMatchObject({ width: 400, height: 300 });
    await page.keyboard.down('ArrowRight');
    await child.reaches('battle');
  });
});

test('tapping the ground walks there, and a tap on a dialog does not reach the ground', async ({
  child,
  page,
}) => {
  await child.opens();
  await child.signsUp();
  await child.startsNewGame();
  await expect(child.find('pointing-paw')).toBeVisible();
  await child.press('go-to');
  await page.touchscreen.tap(560, 120);
  await child.press('close');
  await page.waitForTimeout(400);
  expect((await child.saved()).position).toBeNull();

  await page.touchscreen.tap(512, 330);
  await expect.poll(async () => (await child.saved()).position).not.toBeNull();
  await expect(child.find('joystick').getByTestId('pointing-paw')).toHaveCount(0);
});

test.describe('with no touch screen', () => {
  test.use({ hasTouch: false });

  test('by keyboard alone: from an empty device to a won battle', async ({ child, page }) => {
    const { keyboard } = page;
    const tabTo = async (testId) => {
      const focused = () => child.find(testId).evaluate((control) => control === document.activeElement);
      for (let tabs = 0; tabs < 30 && !(await focused()); tabs++) await keyboard.press('Tab');
      await expect(child.find(testId)).toBeFocused();
    };
    await child.opens();
    await tabTo('player-name');
    await keyboard.type('Wasd sad');
    await keyboard.press('Enter');
    await expect(child.find('switch-player')).toContainText('Wasd sad');
    await keyboard.press('Enter');
    await expect(child.find('world-0')).toBeFocused();
    await keyboard.press('Enter');
    await child.reaches('cutscene');
    await keyboard.press('Escape');
    await child.reaches('explore');
    await expect(child.find('joystick')).toHaveCount(0);

    await keyboard.down('a');
    await expect(child.find('action')).toContainText('Talk');
    await keyboard.up('a');
    await keyboard.press('Space');
    await expect(child.find('speech')).toBeVisible();
    await keyboard.press('Enter');
    await expect(child.find('speech')).toHaveCount(0);

    await tabTo('go-to');
    await keyboard.press('Enter');
    await tabTo('go-to-enemy');
    await keyboard.press('Enter');
    await child.reaches('battle');
    const pressNumber = (index) => keyboard.press(String(index + 1));
    await child.answers('wrong', pressNumber);
    await expect(child.find('next')).toBeFocused();
    await keyboard.press('Enter');
    await child.wins(pressNumber);
    await expect(child.find('next')).toBeFocused();
    await keyboard.press('Enter');
    await child.reaches('explore');
    await keyboard.press('Escape');
    await child.reaches('world-map');
    await expect.poll(async () => (await child.saved()).stats.battlesWon).toBe(1);

    // The keys that walk and act can still be typed, now that the stage has had them.
    await keyboard.press('Escape');
    await child.presses('switch-player', 'player-add', 'player-name');
    await keyboard.type('wasd WASD');
    await expect(child.find('player-name')).toHaveValue('wasd WASD');
  });

  test('the arrow keys walk Mimi into an enemy @long', async ({ child, page }) => {
    await child.returns({ adventure: leftOfAnEnemy().bot.state });
    await child.continuesTo('explore');
    await page.keyboard.down('ArrowRight');
    await child.reaches('battle');
    await expect(child.find('choice')).toHaveCount(4);
  });
});

test('the eighth win opens the door, and beating the boss earns stars and Hard Mode @long', async ({
  child,
}) => {
  const bot = new AdventureDriver().winBattles(7);
  await child.returns({ adventure: bot.standAt(mapOf(bot.state, bot.region).doorstep).state });
  await child.continuesTo('explore');
  await child.press('action');
  await expect(child.find('speech')).toContainText('Win 1 more battle');
  await child.presses('next', 'go-to', 'go-to-enemy');
  await child.wins();
  await expect(child.find('victory')).toContainText('The door is open!');

  await child.presses('next', 'go-to', 'go-to-door');
  await expect(child.find('action')).toContainText('Open');
  await child.press('action');
  await child.reaches('cutscene');
  await child.presses('next', 'next', 'next');
  await child.wins();
  await expect(child.find('victory')).toContainText('unlocked!');
  await child.press('next');
  await expect(child.find('region-0').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();

  await child.presses('region-0', 'hard-mode', 'enter-region');
  await expect(child.find('hard-mode-banner')).toHaveText('HARD MODE');
});
