import { CATALOG } from '../src/content/adventure/catalog';
import { findById } from '../src/rules/collections';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { backupText, someChild } from '../src/testing/children';
import { DefenseDriver } from '../src/testing/defense-driver';
import { expectAccessible } from './support/access/audit';
import type { Child } from './support/child';
import { continueRun } from './support/defender';
import { middleOf } from './support/fingers';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';

test.use({ paints: true });

const inQuiz = () => new DefenseDriver({ difficulty: 'easy' }).send({ type: 'start-round' }).fight().saved;

const flips = (child: Child, ...names: string[]) =>
  child.presses('open-settings', ...names.map((name) => `setting-${name}`), 'close');

/** Notes what is said, how loud the last effect was, and the music's volume. */
function listenIn() {
  const heard = (window.heard = { said: [], effect: 0, music: null });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => [{ name: 'Right here', lang: 'en-US', localService: true }],
    speak: ({ text }) => heard.said.push(text),
  });
  const { linearRampToValueAtTime, setTargetAtTime } = AudioParam.prototype;
  const { start } = OscillatorNode.prototype;
  const faders = [];
  let peak;
  Object.assign(AudioParam.prototype, {
    linearRampToValueAtTime(value, time) {
      peak = value;
      return linearRampToValueAtTime.call(this, value, time);
    },
    setTargetAtTime(value, time, constant) {
      // The volume is set before any tune is made.
      faders.push(this);
      if (faders[0] === this) heard.music = value;
      return setTargetAtTime.call(this, value, time, constant);
    },
  });
  OscillatorNode.prototype.start = function (when) {
    if (this.context instanceof AudioContext) heard.effect = peak;
    start.call(this, when);
  };
}

test('larger text, high contrast, left-handed controls and no timer reach the castle and the defense @long', async ({
  child,
  page,
}) => {
  await child.opens();
  await expectAccessible(page);
  await child.restores(backupText(someChild({ defense: inQuiz() })));
  await entersCorner(child);
  await child.find('class-report').waitFor();
  await expectAccessible(page);
  await child.press('leave-teacher');
  await child.picksOwnCard();
  await expectAccessible(page);
  const lookOf = async (words: string, control: string) => ({
    ...(await child.find(words).evaluate((element) => {
      const { fontSize } = getComputedStyle(element);
      const { backgroundColor } = getComputedStyle(element.closest('.panel'));
      return { size: parseFloat(fontSize), isOnWhite: backgroundColor === 'rgb(255, 255, 255)' };
    })),
    side: (await middleOf(child.find(control))).x < 512 ? 'left' : 'right',
  });
  const visitBoth = async (timers: number, ...toTheHall: string[]) => {
    await child.presses('play-castle', ...toTheHall);
    const castle = await lookOf('genie-says', 'key-5');
    await child.press('back');
    await continueRun(child, 'learning');
    await expect(child.find('skip')).toBeEnabled();
    await expect(child.find('timer')).toHaveCount(timers);
    const start = await child.find('start-round').evaluate((button) => button.getBoundingClientRect().x);
    return [castle, { ...(await lookOf('coins', 'coins')), side: start < 512 ? 'left' : 'right' }];
  };

  const before = await visitBoth(1, 'begin');
  expect(before).toMatchObject(Array(2).fill({ isOnWhite: false, side: 'right' }));
  await child.presses('pause', 'leave-run', 'back');
  await flips(child, 'largerText', 'highContrast', 'leftHanded', 'no-timer');
  expect(await visitBoth(0)).toEqual(
    before.map(({ size }) => ({ size: expect.closeTo(size * 1.2, 1), isOnWhite: true, side: 'left' })),
  );
  await child.presses('pause', 'open-settings');
  await expectAccessible(page);
});

test('less motion follows the system until the child chooses, and stills the canvas too', async ({
  child,
  page,
}) => {
  const adventure = new AdventureDriver().meet().state;
  await child.returns({ adventure, settings: { pace: 'no-timer' } });
  const animations = () => page.evaluate(() => document.getAnimations().length);
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(animations).toBeGreaterThan(0);

  await child.continuesTo('battle');
  const canvasMoves = () =>
    page.locator('.stage canvas').evaluate(async (canvas) => {
      const before = canvas.toDataURL();
      await new Promise((resolve) => setTimeout(resolve, 300));
      return canvas.toDataURL() !== before;
    });
  await expect.poll(canvasMoves).toBe(true);
  await child.press('pause');
  await flips(child, 'reducedMotion');
  await child.press('resume');
  await expect.poll(canvasMoves).toBe(false);
  await expect(child.find('timer')).toHaveCount(0);
});

test('My level changes what a region asks', async ({ child }) => {
  const bot = new AdventureDriver().meet();
  await child.returns({ grade: 7, answers: [], adventure: bot.state });
  await flips(child, 'my-level');
  await child.continuesTo('battle');
  await child.answers('right');
  await child.readsQuestion();
  const { skill } = (await child.saved()).battle.question;
  expect(findById(CATALOG.skills, skill).grade).toBeGreaterThan(4);
});

test('read-aloud covers the genie, the quiz, the story and friends, and each volume has its own slider @long', async ({
  child,
  page,
}) => {
  await page.addInitScript(listenIn);
  const heard = () => page.evaluate(() => window.heard);
  const said = () => page.evaluate(() => window.heard.said.splice(0).join(' '));
  await child.returns({ grade: 1, defense: inQuiz() });

  await child.presses('play-castle', 'begin');
  await expect.poll(said).toContain(await child.find('genie-says').locator('strong').innerText());
  await child.press('back');
  await continueRun(child, 'learning');
  await expect.poll(said).toMatch(/A: .+ B: /);
  await child.presses('pause', 'leave-run', 'back', 'new-game', 'world-0');
  await expect.poll(said).toContain(await page.locator('.caption .prose').innerText());
  await child.presses('skip', 'go-to', 'go-to-friend');
  await child.press(child.find('action').filter({ hasText: 'Talk' }));
  const words = await child.find('speech').innerText();
  await expect.poll(said).toContain(words.split(/\s/)[0]);
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(new RegExp(words.slice(0, 8)));

  await child.presses('next', 'pause', 'open-settings', 'setting-readAloud');
  await page.getByLabel('Sounds').fill('10');
  const { effect } = await heard();
  expect(effect).toBeGreaterThan(0);
  await page.getByLabel('Sounds').fill('5');
  await expect.poll(heard).toMatchObject({ effect: expect.closeTo(effect / 2), music: 0.4 });
  await page.getByLabel('Music').fill('9');
  await expect.poll(heard).toMatchObject({ effect: expect.closeTo(effect / 2), music: 0.9 });
  await child.presses('close', 'play-castle');
  await child.find('read-aloud').waitFor();
  await child.reaches('castle');
  await child.press('back');
  expect(await said()).toBe('');
});
