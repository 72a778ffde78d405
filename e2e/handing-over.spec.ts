import { CATALOG } from '../src/content/adventure/catalog';
import { findById } from '../src/rules/collections';
import { plain } from '../src/rules/words/show';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { middleOf } from './support/fingers';
import { expect, test } from './support/test';

/** Hands the tablet over and takes it back. */
async function takesTurns(child, ...wayBack) {
  await expect(child.find('switch-player')).toContainText('Zoë');
  await child.press('switch-player');
  await child.reaches('players');
  await child.picksOwnCard();
  await child.presses(...wayBack);
}

test('a battle is handed over at an explanation, in mid-question and at its victory', async ({ child }) => {
  const facts = findById(CATALOG.skills, 'times-tables');
  const bot = new AdventureDriver({ chooseQuestion: (_, random) => facts.ask(3, random) }).meet().wrong();
  await child.returns({ adventure: { ...bot.state, battle: { ...bot.battle, enemyHp: 1 } } });
  await child.continuesTo('battle');
  await child.press('pause');
  await expect(child.find('switch-player').getByText('Switch player')).toBeInViewport({ ratio: 1 });
  await takesTurns(child, 'continue');
  await expect(child.find('explanation')).toContainText(plain(bot.battle.question.solution));
  await expect(child.find('explanation').locator('svg[role=img]')).toBeVisible();

  await child.presses('next', 'pause');
  await takesTurns(child, 'continue');
  await expect(child.find('enemy-hp')).toHaveAttribute('data-value', '1');
  await expect(child.find('mimi-hp')).toHaveAttribute('data-value', '11');
  await child.wins();
  await child.press('pause');
  await takesTurns(child, 'continue');
  await expect(child.find('victory')).toContainText('1/2 correct');
});

test('a walk is handed over from the world map, and Mimi stays where she got to', async ({ child, page }) => {
  await child.returns({ adventure: new AdventureDriver().state });
  await child.continuesTo('explore');
  await expect(child.find('adventure-totals')).toContainText('All worlds');
  await child.presses('go-to', 'go-to-friend');
  await page.locator('.action.lit').waitFor();
  await child.press('pause');
  await takesTurns(child, 'continue', 'region-0', 'enter-region');
  await expect(child.find('action')).toContainText('Talk');
});

test('the ending goes on after a reload or a hand-over, and can be seen again @long', async ({
  child,
  page,
}) => {
  const bot = new AdventureDriver({ region: 'shadow-castle' }).winBattles(8).meet('boss').win();
  const caption = page.locator('.caption');
  await child.returns({ adventure: bot.state });
  await child.presses('continue', 'next');
  await child.reaches('cutscene');
  await child.press('next');
  await expect.poll(async () => (await child.saved()).cutscene).toEqual({ story: 'ending', slide: 1 });
  await child.opens();
  await child.picksOwnCard();
  await child.press('continue');
  await expect(caption).toContainText('You took away my gloom');
  await child.press('next');
  await takesTurns(child, 'continue');
  await expect(caption).toContainText('He opened every jar');

  await child.presses('skip', 'region-0');
  await expect(page.getByRole('dialog')).toContainText('You skipped Baron von Borrow');
  await expect(page.getByRole('dialog')).not.toContainText('beaten');
  await child.presses('close', 'region-4', 'see-ending');
  await expect(caption).toContainText('Every answer, worked out!');
});

test('a round of Practice is handed over with its answers and what was typed', async ({ child, page }) => {
  await child.returns({ answers: [] });
  await child.presses('play-practice', 'grade-3', 'skill-times-tables', 'practice-keypad', 'skip');
  // No times table makes 97.
  await child.presses('key-9', 'key-7', 'submit', 'next', 'key-4');
  const prompt = await child.find('prompt').getAttribute('data-text');
  await child.press('pause');
  await takesTurns(child, 'play-practice');
  await expect(child.find('prompt')).toHaveAttribute('data-text', prompt);
  await expect(child.find('typed-answer')).toHaveValue('4');

  await child.presses('back', 'continue-practice');
  await expect(page.getByRole('img', { name: '1 of 10 answered' })).toBeVisible();
  await child.presses('back', 'back', 'open-stats');
  await expect(child.find('stat-answered')).toHaveAttribute('data-value', '0');
  await expect(child.find('stat-in-practice')).toHaveAttribute('data-value', '1');
});

test('the first battle’s paw stays clear of the answers and points at none', async ({ child }) => {
  await child.returns({ adventure: new AdventureDriver().meet().state, answers: [] });
  await child.continuesTo('battle');
  const paw = child.find('pointing-paw').locator('> span');
  const [box, { x }] = [await paw.boundingBox(), await middleOf(paw)];
  await expect(child.find('choice')).toHaveCount(4);
  for (const choice of await child.find('choice').all()) {
    const { x: left, y: top, width } = await choice.boundingBox();
    expect(box.y + box.height).toBeLessThan(top);
    expect(x < left || x > left + width).toBe(true);
  }
});
