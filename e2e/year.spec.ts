import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { switchOn, type Tablet } from '../scripts/soak/kills/tablet';
import { someAnswer } from '../src/testing/children';
import { SMALL_THING } from '../src/testing/villages';
import { Child } from './support/child';
import { economize } from './support/economy';
import { downloaded } from './support/teacher';
import { expect, test, watchForFaults } from './support/test';
import { Tripper } from './support/tripper';
import { entersVillage, looksAt } from './support/villager';

/** So slow a child that each stop has its fewest questions. */
const ZOE = {
  settings: { answers: 'choice', pace: 'no-timer' },
  answers: Array.from({ length: 40 }, (_, number) => someAnswer(number, { ms: 60_000 })),
} as const;

let folder: string;
let tablet: Tablet | undefined;
test.beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'mimi-'))));
test.afterEach(async () => {
  await tablet?.kill();
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('a trip outlives a kill, and what it earned is spent and found on a second tablet after a merge @long', async ({
  site,
  anotherTablet,
}) => {
  const faults: string[][] = [];
  async function switchesOn(): Promise<[Child, Tripper]> {
    const { context } = (tablet = await switchOn(folder));
    faults.push(watchForFaults(context, site.url));
    await economize(context, { installs: false, music: false, paints: false, worldSpeed: 6 });
    const child = new Child(await context.newPage(), site.url);
    return [child, new Tripper(child)];
  }

  let [child, tripper] = await switchesOn();
  await child.returns(ZOE);
  await child.presses('play-today', 'skip');
  for (let stops = 0; stops < 2; stops++) await tripper.walksToStop().then(() => tripper.finishesStop());
  await tripper.comesTo('walking');
  const [midway, record] = [await tripper.saved(), await child.record()];
  await tablet?.kill();

  [child, tripper] = await switchesOn();
  await child.opens();
  await child.picksOwnCard();
  await child.press('play-today');
  await expect(child.find('trip-stops')).toHaveAttribute('data-value', '2');
  expect([await tripper.saved(), await child.record()]).toEqual([midway, record]);
  while ((await tripper.place()) === 'walking')
    await tripper.walksToStop().then(() => tripper.finishesStop());
  if ((await tripper.place()) === 'closing') await child.press('skip');
  await tripper.comesTo('ending');

  await entersVillage(child);
  await child.press('open-shop');
  await looksAt(child, SMALL_THING);
  await child.press('buy');
  await expect(child.find('hand')).toHaveAttribute('data-holding', SMALL_THING.id);
  await child.page.keyboard.press('ArrowDown');
  await child.page.keyboard.press('Space');
  await expect(child.find('hand')).toHaveCount(0);
  const shells = (await child.find('shells').getAttribute('data-value')) ?? '';
  await child.presses('back', 'open-settings', 'open-backup');
  const backup = await downloaded(child, 'make-backup');

  const elsewhere = await anotherTablet();
  await elsewhere.returns(ZOE);
  await elsewhere.opensWith(backup);
  await elsewhere.picksOwnCard();
  expect(await new Tripper(elsewhere).saved()).toEqual(await tripper.saved());
  await entersVillage(elsewhere);
  await expect(elsewhere.find('shells')).toHaveAttribute('data-value', shells);
  await elsewhere.presses('go-to', 'go-to-thing');
  await expect(elsewhere.find('action')).toHaveClass(/by-thing/);
  expect(faults.flat()).toEqual([]);
});
