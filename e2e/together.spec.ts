import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { switchOn } from '../scripts/soak/kills/tablet';
import { putOnRoster } from '../src/rules/players/edits';
import { SEATS } from '../src/rules/together/shield';
import { backupText, someChild } from '../src/testing/children';
import { Child } from './support/child';
import { doubleTap, Fingers, middleOf } from './support/fingers';
import { Pair, someoneOn } from './support/pair';
import { addGroup, addWork, setLock } from './support/plans';
import { entersCorner } from './support/teacher';
import { expect, test, watchForFaults } from './support/test';

const ANA = someoneOn('add-within-20', { name: 'Ana', grade: 1 });
const BEN = someoneOn('multiply-two-digits', {
  name: 'Ben',
  cat: 2,
  settings: { language: 'es' },
  edits: [putOnRoster],
});

test('two fingers answer at one moment, and each answer is in its own record after a kill', async ({
  site,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'mimi-'));
  let tablet = await switchOn(folder);
  try {
    const faults = watchForFaults(tablet.context, site.url);
    const page = await tablet.context.newPage();
    await page.setViewportSize({ width: 600, height: 800 });
    let pair = new Pair(new Child(page, site.url));
    await pair.opens(ANA, BEN);
    await pair.picks(BEN);
    await pair.highFives();

    const [sum, product] = [await pair.reads(0), await pair.reads(1)];
    const points = [
      await middleOf(pair.find(0, 'choice').nth(sum.right)),
      await middleOf(pair.find(1, 'choice').nth(product.wrong)),
    ];
    const fingers = await Fingers.on(page);
    for (const seat of SEATS) await fingers.hold(seat, points[seat]);
    await Promise.all(SEATS.map((seat) => fingers.lift(seat)));
    await expect(pair.find(1, 'next')).toHaveText('Entendido');
    await expect(pair.find(0, 'prompt')).not.toHaveAttribute('data-text', sum.prompt);
    await expect(pair.find(0, 'explanation')).toHaveCount(0);
    await expect(page.getByTestId('not-saved')).toHaveCount(0);
    await tablet.kill();

    tablet = await switchOn(folder);
    const device = new Child(await tablet.context.newPage(), site.url);
    await device.opens();
    pair = new Pair(device);
    expect(await pair.recordOf(ANA)).toMatchObject([
      {
        mode: 'together',
        question: sum.prompt,
        chosen: sum.choices[sum.right],
        outcome: 'right',
        goal: 'goal',
      },
    ]);
    expect(await pair.recordOf(BEN)).toMatchObject([
      {
        mode: 'together',
        question: product.prompt,
        chosen: product.choices[product.wrong],
        outcome: 'wrong',
      },
    ]);
    expect(faults).toEqual([]);
  } finally {
    await tablet.kill();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});

test.describe('at one keyboard', () => {
  test.use({ hasTouch: false });

  test('each child has four keys, and leaving signs both out', async ({ child, page }) => {
    const pair = new Pair(child);
    const KEYS = ['1234', '7890'];
    await pair.opens(ANA, BEN);
    await pair.picks(BEN);
    for (const seat of SEATS) await pair.sees(seat).then(() => page.keyboard.press(KEYS[seat][0]));

    const [sum, product] = [await pair.reads(0), await pair.reads(1)];
    await page.keyboard.down(KEYS[0][sum.wrong]);
    await page.keyboard.press(KEYS[1][product.right]);
    await page.keyboard.up(KEYS[0][sum.wrong]);
    await expect(pair.find(0, 'next')).toContainText('Got it');
    // The second child plays on while the first reads.
    await page.keyboard.press(KEYS[1][(await pair.reads(1)).right]);
    await expect.poll(() => pair.recordOf(BEN)).toHaveLength(2);
    await page.keyboard.press('1');
    await pair.reads(0);

    await page.keyboard.press('Escape');
    await child.press('switch-player');
    await child.reaches('players');
    expect(await pair.recordOf(ANA)).toMatchObject([{ question: sum.prompt, outcome: 'wrong' }]);
    expect(await pair.recordOf(BEN)).toMatchObject([{ question: product.prompt }, { outcome: 'right' }]);
  });
});

test('a double tap is one press, even with the partner’s tap between its halves @long', async ({
  child,
  page,
}) => {
  const pair = new Pair(child);
  await pair.opens(ANA, BEN);
  await pair.picks(BEN);
  await pair.highFives();
  await pair.reads(1);
  const partners = await middleOf(pair.find(1, 'prompt'));
  const flip = await middleOf(pair.find(0, 'other-language'));
  await child.steadies();
  const between = async () => {
    await expect(child.find('side-0')).toHaveAttribute('lang', 'es-US');
    await page.touchscreen.tap(partners.x, partners.y);
  };
  await doubleTap(page, flip, { between });
  await child.press(pair.find(1, 'show-me'));
  await expect(pair.find(1, 'my-turn')).toBeVisible();
  await expect(child.find('side-0')).toHaveAttribute('lang', 'es-US');
});

test('the second child needs their pictures, keeps their lock, and gets their plan’s work @long', async ({
  child,
}) => {
  const pair = new Pair(child);
  const cy = someChild({ name: 'Cy', cat: 3, edits: [putOnRoster] });
  await child.opensWith(backupText(ANA, BEN, cy));
  await entersCorner(child, 'tab-plan');
  await addGroup(child, 'Locked', ['Ben']);
  await setLock(child, 'together', 'shut');
  await addGroup(child, 'Planned', ['Cy']);
  await addWork(child, 'work-kind-tables', 'table-7');
  await child.press('leave-teacher');
  await pair.picks(ANA);
  await child.press('play-together');

  await child.press(child.find('player-card').filter({ hasText: 'Cy' }));
  await child.presses(...[...cy.player.password].reverse().map((picture) => `picture-${picture}`));
  await expect(child.find('password-hint')).toHaveText('Not those. Try again!');
  await child.press('close');
  await pair.picks(BEN);
  await expect(child.find('guest-locked')).toContainText('Ben');
  await child.press('close');
  await pair.picks(cy);
  await pair.highFives();
  await child.storesAnswer(() => child.press(pair.find(1, 'choice').first()));
  expect(await pair.recordOf(cy)).toContainEqual(
    expect.objectContaining({ skill: 'times-tables', goal: expect.any(String) }),
  );
});

test('two children win a whole run, are paid alike, and can play again @long', async ({ child }) => {
  const pair = new Pair(child);
  await pair.opens(someoneOn('multiply-two-digits', { name: 'Ana' }), BEN);
  await pair.picks(BEN);
  for (const phase of ['beaten', 'beaten', 'won']) {
    await pair.highFives();
    await pair.beatsBoss();
    await expect(pair.find(0, 'break')).toHaveAttribute('data-phase', phase);
  }
  await expect(pair.find(0, 'break')).toContainText('15 shells');
  await expect(pair.find(1, 'break')).toContainText('15 caracolas');
  await pair.highFives();
  await expect(pair.find(0, 'break')).toHaveAttribute('data-phase', 'meeting');
});
