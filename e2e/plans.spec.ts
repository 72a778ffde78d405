import { hurry } from '../scripts/soak/hurry';
import { someWork } from '../src/rules/plans/work';
import { fileOf, somePack } from '../src/storage/testing/backups';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { someChild } from '../src/testing/children';
import { somePlan } from '../src/testing/plans';
import type { Child } from './support/child';
import { Planner, taughtAt } from './support/planner';
import { addWork, setLock } from './support/plans';
import { downloaded, entersCorner } from './support/teacher';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';

test.beforeEach(({ context }) => hurry(context, { world: 6, timers: 20 }));

async function isTurnedAway(child: Child, control: string, lock: string): Promise<void> {
  await child.press(control);
  await expect(child.find('locked')).toHaveAttribute('data-lock', lock);
  await child.press('close');
}

test('Today goes through a pack, a shrine and a trip with typed answers, and the work opens a game @long', async ({
  child,
}) => {
  await child.opensWith(fileOf([someChild({ shrines: taughtAt(1) })], somePack()));
  await child.picksOwnCard();
  await entersCorner(child, 'tab-plan');
  await addWork(child, 'work-kind-pack', 'target-5');
  await addWork(child, 'work-kind-tables', 'table-7', 'way-number');
  await addWork(child, 'work-kind-shrine', 'assign-from-1');
  await child.presses('work', 'work-earlier');
  await setLock(child, 'all', 'shut');
  await setLock(child, 'castle', 'after-work');
  await child.press('leave-teacher');

  await isTurnedAway(child, 'play-castle', 'after-work');
  await child.press('play-today');
  for (let count = 0; count < 5; count++)
    await child.storesAnswer(() =>
      child.press(child.page.locator('[data-testid=choice][data-text=Lima]:enabled')),
    );
  await child.find('goal-reached').waitFor();
  await child.press('next');
  for (const control of ['new-game', 'play-shrines', 'play-learning'])
    await isTurnedAway(child, control, 'shut');
  await child.press('play-castle');
  await child.reaches('castle-setup');

  await child.presses('back', 'play-today');
  const planner = new Planner(child, 'script');
  for (let rooms = 0; rooms < 5; rooms++) {
    await planner.plays('right');
    await planner.presses('next');
    if (rooms === 3) await planner.presses('next-level');
  }
  await child.find('goal-reached').waitFor();
  await child.presses('next', 'back', 'play-today', 'skip');
  const tripper = new Tripper(child);
  await tripper.walksToStop();
  const { trip, battle } = await tripper.saved();
  expect((trip?.talk ?? battle)?.question).toMatchObject({
    fact: expect.stringContaining('7'),
    input: { kind: 'number' },
  });
});

test('a shrine’s door in the adventure is locked too @long', async ({ child }) => {
  const zoe = someChild({ adventure: new AdventureDriver().state });
  await child.opensWith(fileOf([zoe], somePlan([zoe.player], [], { shrines: 'shut' })));
  await child.picksOwnCard();
  await child.continuesTo('explore');
  await child.presses('go-to', 'go-to-shrine');
  await expect(child.find('action')).toHaveClass(/by-shrine/);
  await child.press('action');
  await expect(child.find('locked')).toHaveAttribute('data-lock', 'shut');
  await child.press('next');
  await child.reaches('explore');
});

test('a class is deleted only once it is archived, and its plan is saved @long', async ({ child }) => {
  const zoe = someChild();
  await child.opensWith(fileOf([zoe], somePlan([zoe.player], [someWork(['add-within-20'], 5)])));
  await entersCorner(child, 'tab-plan', 'work', 'remove-work', 'plan-undo', 'new-year', 'year-new-class');
  await expect(child.find('confirm-clear')).toBeDisabled();
  expect(await downloaded(child, 'make-backup')).toContain('Zoë');
  await child.presses('confirm-clear', 'plan-of-saved');
  await expect(child.find('work')).toHaveCount(1);
  await child.press('leave-teacher');
  await expect(child.find('player-create')).toBeVisible();
  await expect(child.find('player-card')).toHaveCount(0);
});
