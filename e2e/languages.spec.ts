import { AdventureDriver } from '../src/testing/adventure-driver';
import { buildsThoughtfully } from '../src/testing/defense-bots';
import { DefenseDriver } from '../src/testing/defense-driver';
import { Child } from './support/child';
import { continueRun } from './support/defender';
import { startSite } from './support/site';
import { entersCorner } from './support/teacher';
import { expect, test, watchForFaults } from './support/test';
import { standInVoice } from './support/voice';

/** Gives what the voice said of the question. */
async function missesOne(child, voice) {
  await child.presses('play-practice', 'grade-1', 'skill-add-within-20', 'practice-keypad', 'skip');
  await child.page.locator('[data-testid=submit]:enabled').waitFor();
  await voice.heard();
  await child.press('read-aloud');
  const [question] = await voice.heard();
  await child.find('typed-answer').fill('987');
  await child.storesAnswer(() => child.press('submit'));
  return question;
}

test.describe(() => {
  test.use({ installs: true });

  test('two children play in two languages on one offline tablet, and the teacher reads both reports in one', async ({
    context,
    page,
  }) => {
    const site = await startSite();
    const faults = watchForFaults(context, site.url);
    const child = new Child(page, site.url);
    const expectLanguage = (tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);
    const voice = await standInVoice(page);
    await child.opens();
    await expect(child.find('offline-status')).toHaveAttribute('data-state', 'ready', { timeout: 90_000 });
    await site.stop();
    await child.opens();

    await child.signsUp('Ben');
    expect((await missesOne(child, voice)).voice).toBe('en-US');
    await expect(child.find('explanation')).toContainText('You said 987.');
    await child.presses('back', 'switch-player');
    await entersCorner(child, 'leave-teacher');

    await child.presses('language-es', 'player-add', 'grade-1');
    await expect(child.find('player-create')).toHaveText('¡A jugar!');
    await child.signsUp('Luz');
    await expect(child.find('new-game')).toHaveAttribute('data-spoken');
    await voice.goesOn();
    await expect(page.locator('[data-spoken]')).toHaveText('Hoy');
    expect(await voice.heard()).toContainEqual({ text: 'Juego nuevo', voice: 'es-MX' });
    expect((await missesOne(child, voice)).voice).toBe('es-MX');
    await expect(child.find('explanation')).toContainText('Dijiste 987.');
    await child.presses('back', 'back');

    await entersCorner(child);
    await expectLanguage('en-US');
    for (const name of ['Ben', 'Luz']) {
      await child.press(child.find('report-child').filter({ hasText: name }).first());
      await expect(child.find('child-report')).toContainText('Add up to 20');
      await child.press('back-to-class');
    }
    await child.press('leave-teacher');
    await expect(child.find('new-game')).toHaveText('Juego nuevo');

    await child.opens();
    await expectLanguage('es-US');
    await child.press(child.find('player-card').filter({ hasText: 'Ben' }));
    await expect(child.find('new-game')).toHaveText('New Game');
    expect(faults).toEqual([]);
  });
});

/** The catalogs that the page has asked for so far. */
function watchCatalogs(page) {
  const parts = new Set();
  page.on('request', (request) => parts.add(/words-(\w+-[a-z]+)-/.exec(request.url())?.[1]));
  return () => [...parts].filter(Boolean).sort();
}

/** One tap changes the words of `part` and none of its numbers, and a second brings the words back. */
async function flips(child, part) {
  const words = async () => (await part.textContent()) ?? '';
  const numbersIn = (text) => [...new Set(text.match(/\d+/g))].sort();
  const own = await words();
  await child.press('other-language');
  await expect.poll(words).not.toBe(own);
  expect(numbersIn(await words())).toEqual(numbersIn(own));
  await child.press('other-language');
  await expect.poll(words).toBe(own);
}

test('one tap shows a battle, a lesson, Practice and the bank in Spanish, which is not loaded until then', async ({
  child,
  page,
}) => {
  const catalogs = watchCatalogs(page);
  const bot = new DefenseDriver({ difficulty: 'easy' });
  bot.playUntil(buildsThoughtfully(), { round: 10, reply: 'right' });
  const adventure = new AdventureDriver().meet('take-away-toad').state;
  await child.returns({ adventure, defense: bot.saved, settings: { pace: 'no-timer' } });
  await child.continuesTo('battle');
  await child.readsQuestion();
  expect(catalogs()).toEqual([]);
  await flips(child, page.locator('.turn'));
  await child.answers('wrong');
  await flips(child, page.locator('.explanation-scroll'));

  await child.presses('pause', 'switch-player');
  await child.picksOwnCard();
  await child.presses('play-practice', 'grade-2', 'skill-add-subtract-stories', 'practice-choices');
  await flips(child, child.find('worked'));
  await child.press('skip');
  await flips(child, page.locator('.turn'));

  await child.presses('back', 'back');
  await continueRun(child, 'learning');
  await child.press('start-round');
  await expect(child.find('skip')).toBeEnabled();
  const english = await child.find('prompt').textContent();
  await child.press('other-language');
  await expect(child.find('prompt')).not.toHaveText(english ?? '');
  await expect(child.find('skip')).toHaveText('Skip');
});

test.describe(() => {
  test.use({ locale: 'es-MX' });

  test('a Spanish browser starts in Spanish, and a first grader hears the games’ menus', async ({
    child,
    page,
  }) => {
    const voice = await standInVoice(page);
    const heard = [];
    const hears = (text, tag = 'es-MX') =>
      expect
        .poll(async () => (heard.push(...(await voice.heard())), heard))
        .toContainEqual({ text, voice: tag });
    await child.opens();
    await child.press('read-menu');
    await hears('Tu nombre');
    await hears('English', 'en-US');
    await child.presses('grade-1');
    await child.signsUp();

    await child.press('play-castle');
    await child.reaches('castle-setup');
    await hears((await child.find('begin').innerText()).trim());
    await child.presses('back', 'play-arcade', 'begin', 'spot-5');
    await hears(await child.find('build-duckling').getAttribute('aria-label'));
  });
});
