import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { switchOn, type Tablet } from '../scripts/soak/kills/tablet';
import { someToday } from '../src/testing/trips';
import { dressedIn, SMALL_THING, someRibbons } from '../src/testing/villages';
import { Child } from './support/child';
import { economize } from './support/economy';
import { downloaded } from './support/teacher';
import { expect, test, watchForFaults } from './support/test';
import { Tripper } from './support/tripper';
import { entersVillage, looksAt } from './support/villager';

const ZOE = { settings: { answers: 'choice', pace: 'no-timer' } } as const;
/** So much time has gone that each stop has its fewest questions. */
const SHORT_TRIP = someToday({ stops: ['visitor', 'finale'], finale: 'plus-piglet', askedMs: 1e6 });

let folder: string;
let tablet: Tablet | undefined;
test.beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'mimi-'))));
test.afterEach(async () => {
  await tablet?.kill();
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('a trip outlives a kill, and buys a thing, clothes and a friend that a second tablet has after a merge', async ({
  site,
  anotherTablet,
}) => {
  const faults: string[][] = [];
  async function switchesOn(): Promise<[Child, Tripper]> {
    const { context } = (tablet = await switchOn(folder));
    faults.push(watchForFaults(context, site.url));
    await economize(context, { installs: false, music: false, paints: false, worldSpeed: 6 });
    const page = await context.newPage();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const child = new Child(page, site.url);
    return [child, new Tripper(child)];
  }

  let [child, tripper] = await switchesOn();
  await child.returns({ ...ZOE, today: SHORT_TRIP, edits: [someRibbons(1)] });
  await child.press('play-today');
  await tripper.walksToStop();
  await tripper.finishesStop();
  await tripper.comesTo('walking');
  const [midway, record] = [await tripper.saved(), await child.record()];
  await tablet?.kill();

  [child, tripper] = await switchesOn();
  await child.opens();
  await child.picksOwnCard();
  await child.press('play-today');
  await expect(child.find('trip-stops')).toHaveAttribute('data-value', '1');
  expect([await tripper.saved(), await child.record()]).toEqual([midway, record]);
  await tripper.walksToStop();
  await tripper.finishesStop();
  await tripper.comesTo('ending');

  await entersVillage(child);
  await child.press('open-shop');
  await looksAt(child, SMALL_THING);
  await child.press('buy');
  await expect(child.find('hand')).toHaveAttribute('data-holding', SMALL_THING.id);
  await child.page.keyboard.press('ArrowDown');
  await child.page.keyboard.press('Space');
  await child.presses('open-wardrobe', 'thing-wear-party-hat', 'buy', 'close');
  await child.presses('open-friends', 'give-ribbon', 'close');
  const shells = (await child.find('shells').getAttribute('data-value')) ?? '';
  await child.presses('back', 'open-settings', 'open-backup');
  const backup = await downloaded(child, 'make-backup');

  const elsewhere = await anotherTablet();
  await elsewhere.returns({ ...ZOE, edits: dressedIn('wear-scarf') });
  await elsewhere.opensWith(backup);
  await elsewhere.picksOwnCard();
  await elsewhere.page.locator('img[src*="party-hat"][src*="scarf"]').waitFor();
  expect(await new Tripper(elsewhere).saved()).toEqual(await tripper.saved());
  await entersVillage(elsewhere);
  await expect(elsewhere.find('shells')).toHaveAttribute('data-value', shells);
  await elsewhere.press('open-friends');
  await expect(elsewhere.find('thing-plus-piglet')).toContainText('With Mimi');
  await elsewhere.presses('close', 'go-to', 'go-to-thing');
  await expect(elsewhere.find('action')).toHaveClass(/by-thing/);
  expect(faults.flat()).toEqual([]);
});
