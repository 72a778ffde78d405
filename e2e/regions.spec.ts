import { CATALOG } from '../src/content/adventure/catalog';
import { REGIONS } from '../src/content/islands';
import { plain } from '../src/rules/words/show';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { expect, test } from './support/test';

for (const [index, region] of [...CATALOG.regions.entries()].slice(1)) {
  test(`New Game enters ${plain(region.name)}, and Mimi fights there${index > 1 ? ' @long' : ''}`, async ({
    child,
    page,
  }) => {
    await child.returns({ grade: region.fromGrade, settings: { pace: 'no-timer' } });
    await child.press('new-game');
    await expect(child.find(`world-${index}`)).toContainText('For you');
    await child.press(`world-${index}`);
    await child.reaches('explore');
    await expect(page.getByRole('heading', { name: plain(region.name) })).toBeVisible();
    await child.presses('go-to', 'go-to-enemy');
    await child.reaches('battle');
    await child.wins();
    expect((await child.saved()).progress[region.id].normal.wins).toBe(1);
  });
}

test('on the world map Mimi walks by tap and by key, and a padlock says what opens it', async ({
  child,
  page,
}) => {
  await child.returns({ adventure: new AdventureDriver().beatBoss().state });
  await child.presses('continue', 'region-2');
  await expect(child.find('region-locked')).toContainText('Beat Count Multiplico in Meadow Maze');
  await expect(child.find('enter-region')).toHaveCount(0);
  await child.press('close');

  const tile = async () => Number(await child.find('map-mimi').getAttribute('data-value'));
  const start = await tile();
  await page.keyboard.press('ArrowRight');
  await expect.poll(tile).toBeGreaterThan(start);
  await child.press('region-1');
  await expect(child.find('enter-region')).toBeVisible();
  expect(await tile()).toBe(start + 6);

  await child.presses('close', 'open-bestiary');
  await expect(page.getByRole('heading', { name: `Bestiary: 5 of ${5 * REGIONS.length}` })).toBeVisible();
  await child.press('tab-meadow');
  await expect(child.find('beast')).toHaveText(Array(5).fill('Not met yet'));
});

test('Mirage Fox moves the choices, and the right one is still right @long', async ({ child }) => {
  const facts = CATALOG.skills.find(({ id }) => id === 'division-facts');
  const chooseQuestion = (_, random) => facts.ask(2, random);
  const bot = new AdventureDriver({ region: 'desert-dunes', chooseQuestion }).meet('mirage-fox');
  await child.returns({ adventure: bot.state });
  await child.continuesTo('battle');
  const before = await child.readsQuestion();
  await expect.poll(async () => (await child.saved()).battle.reshuffledAt).toBe(5000);
  expect((await child.readsQuestion()).right).not.toBe(before.right);
  await child.answers('right');
  expect((await child.saved()).stats.correct).toBe(1);
});

test('the last boss hides the timer, and beating him plays the ending @long', async ({ child }) => {
  const bot = new AdventureDriver({ region: 'shadow-castle' }).winBattles(8).meet('boss');
  await child.returns({ adventure: { ...bot.state, battle: { ...bot.battle, enemyHp: 2 } } });
  await child.continuesTo('battle');
  await child.readsQuestion();
  await expect(child.find('timer')).toHaveCount(0);
  await child.wins();
  await child.press('next');
  await child.reaches('cutscene');
  await child.presses('next', 'next', 'next', 'next');
  await expect(child.find('next')).toHaveText('The End');
  await child.press('next');
  await child.reaches('world-map');
});

test('the castle and the defense stand on the world map, and lead back to it', async ({ child }) => {
  await child.returns({ adventure: new AdventureDriver().state });
  await child.press('continue');
  await child.reaches('world-map');
  await child.press('play-castle');
  await child.reaches('castle-setup');
  await child.presses('back', 'village-defense', 'play-learning');
  await child.reaches('defense-setup');
  await child.press('back');
  await child.reaches('world-map');
});

test('keys sail to an island, and a battle there outlasts a reload @long', async ({ child, page }) => {
  await child.returns({ grade: 1, adventure: new AdventureDriver().state, settings: { pace: 'no-timer' } });
  await child.press('continue');
  await child.reaches('world-map');
  await child.find('boat').press('Enter');
  await expect(child.find('island-0')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(child.find('enter-region')).toBeFocused();
  await page.keyboard.press('Enter');
  await child.reaches('explore');
  await child.presses('go-to', 'go-to-enemy');
  await child.reaches('battle');
  await expect.poll(async () => (await child.saved()).battle).not.toBeNull();

  await page.reload();
  await child.picksOwnCard();
  await child.continuesTo('battle');
  await expect(child.find('answer')).toBeVisible();
  await child.presses('pause', 'run-away', 'confirm-run-away');
  await child.reaches('explore');
  await expect(page.getByRole('heading', { name: 'Clockwork Harbor' })).toBeVisible();
  await child.presses('pause', 'open-bestiary');
  await expect(child.find('tab-harbor')).toHaveAttribute('aria-selected', 'true');
});
