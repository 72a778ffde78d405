import { SHRINES } from '../scripts/shrines/all';
import { hurry } from '../scripts/soak/hurry';
import { assignmentCode } from '../src/rules/codes/codes';
import { planOf } from '../src/rules/shrines/puzzle';
import { speak } from '../src/rules/words/show';
import { AdventureDriver } from '../src/testing/adventure-driver';
import { expectAccessible } from './support/access/audit';
import { layoutFaults } from './support/access/layout';
import { entersCode } from './support/codes';
import { Planner, taughtAt } from './support/planner';
import { entersCorner } from './support/teacher';
import { expect, test } from './support/test';
import { standInVoice } from './support/voice';

const LATER = 11;

test.use({ viewport: { width: 375, height: 667 } });
test.beforeEach(({ context }) => hurry(context, { world: 6, timers: 20 }));

for (const [number, { id, puzzle }] of SHRINES.entries())
  test(`${id} is played by touch and by keyboard, says its state, and fits a phone both ways up`, async ({
    child,
    page,
  }) => {
    await child.returns({ shrines: taughtAt(1, LATER) });
    await child.presses('play-shrines', `shrine-${number}`);
    const [fingers, keys] = [new Planner(child), new Planner(child, 'keyboard')];

    const { room, pieces } = await fingers.plans('right');
    const plan = planOf(puzzle, room, pieces);
    await expect(child.find('room-asks')).toHaveText(speak(puzzle.describeRoom(room)));
    await expect(child.find('announcer')).toContainText(speak(puzzle.describePlan(room, plan)));
    await expectAccessible(page);
    await fingers.goes('solved');
    await expect(child.find('equations').locator('li')).toHaveCount(puzzle.equations(room, plan).length);
    await expect(child.find('lanterns')).toHaveAttribute('data-value', '1');

    await page.setViewportSize({ width: 667, height: 375 });
    await child.presses('levels', `level-${LATER}`);
    const miss = await keys.plans('wrong');
    // By this level, a field's squares and a plank's pieces are smaller than a button.
    const faults = await page.evaluate(layoutFaults);
    expect(faults.filter((fault) => !fault.startsWith('a target of'))).toEqual([]);
    await keys.goes('missed');
    const wrong = planOf(puzzle, miss.room, miss.pieces);
    const why = puzzle.describeRun(miss.room, wrong, puzzle.run(miss.room, wrong));
    await expect(child.find('announcer')).toContainText(speak(why));
    expect((await child.record()).slice(1).map(({ outcome }) => outcome)).toEqual(['right', 'wrong']);
  });

test('a door leads to the paw’s lesson, which is read out, and back to where Mimi stood', async ({
  child,
  page,
}) => {
  const voice = await standInVoice(page);
  await child.returns({ grade: 0, adventure: new AdventureDriver().state });
  await child.continuesTo('explore');
  await child.presses('go-to', 'go-to-shrine');
  await expect.poll(async () => (await child.saved()).position).not.toBeNull();
  await expect(child.find('action')).toHaveClass(/by-shrine/);
  await child.press('action');
  await expect.poll(async () => (await voice.heard()).map(({ text }) => text)).toContain('Follow the paw.');
  const { position } = await child.saved();

  await new Planner(child).followsPaw();
  await expect(child.find('lanterns')).toHaveAttribute('data-value', '0');
  await child.press('back');
  await child.reaches('explore');
  await expect(child.find('action')).toHaveClass(/by-shrine/);
  expect((await child.saved()).position).toEqual(position);
});

test('a reload dodges no miss, Mimi shows one after three, and four lanterns open the next level @long', async ({
  child,
  page,
}) => {
  await child.returns({ grade: 0, shrines: taughtAt(2) });
  await child.presses('play-shrines', 'shrine-0');
  const planner = new Planner(child, 'script');
  await planner.plans('wrong');
  await child.storesAnswer(() => planner.presses('go'));
  await page.reload();
  await child.picksOwnCard();
  await child.presses('play-shrines', 'shrine-0');
  for (const how of ['wrong', 'wrong'] as const) await planner.plays(how).then(() => planner.presses('next'));
  await expect(page.locator('[data-planner=mimi][data-result=solved]')).toBeVisible();
  await expect(child.find('easier')).toBeVisible();

  for (let lit = 0; lit < 4; lit++) await planner.presses('next').then(() => planner.plays('right'));
  await child.press('next');
  await expect(child.find('level-passed')).toHaveAttribute('data-value', '1');
  await child.press('to-levels');
  await expect(child.find('level-2')).toHaveAttribute('data-value', '1');
  await expect(child.find('level-3')).toBeEnabled();
  await expect(child.find('level-4')).toBeDisabled();
  await expectAccessible(page);
});

test('a teacher’s code takes a child to a shrine’s idea, and the report shows the rooms @long', async ({
  child,
}) => {
  const { from, standards } = SHRINES[2].ideas[2];
  const code = assignmentCode({
    skills: [`shrine-gates-${from}`],
    tables: [],
    level: null,
    pace: null,
    target: 5,
  });
  await child.returns({ shrines: taughtAt(1) });
  await entersCorner(
    child,
    'tab-assignments',
    'assign-kind-shrine',
    'assign-shrine-gates',
    `assign-from-${from}`,
  );
  await child.presses('target-5', 'show-code');
  await expect(child.find('assignment-code')).toHaveAttribute('data-text', code);
  await child.press('leave-teacher');
  await entersCode(child, code);
  await child.press('practice-goal');

  const planner = new Planner(child, 'script');
  for (let solved = 1; solved <= 5; solved++) {
    await planner.plays('right');
    await expect(child.find('goal-progress')).toHaveAttribute('data-value', String(solved));
    await planner.presses('next');
    if (solved === 4) await planner.presses('next-level');
  }
  await expect(child.find('goal-reached')).toBeVisible();
  await child.presses('next', 'back');
  await entersCorner(child, 'tab-reports');
  await expect(child.find('report-goals')).toContainText('1 of 1 got there');
  await child.press(child.find('report-grid').getByRole('button', { name: 'Zoë' }).first());
  await expect(child.find(`standard-shrine-gates-${from}`)).toContainText(standards[0]);
});
