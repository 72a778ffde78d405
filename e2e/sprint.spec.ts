import { someWork } from '../src/rules/plans/work';
import { fileOf } from '../src/storage/testing/backups';
import { someChild, someGoal } from '../src/testing/children';
import { DefenseDriver } from '../src/testing/defense-driver';
import { somePlan } from '../src/testing/plans';
import { selectAnswer } from './support/defender';
import { answerOnScreen, savedSprints, tapsNumber, typesFacts } from './support/sprinter';
import { expect, test } from './support/test';

test('Today leads past a lock into the planned Sprint, which outlasts a reload and counts for the plan @long', async ({
  child,
  page,
}) => {
  const pupil = someChild({ settings: { pace: 'no-timer' } });
  const work = { ...someWork([], 1), game: { kind: 'sprint', topic: 'divide-7' } };
  await child.opensWith(fileOf([pupil], somePlan([pupil.player], [work], { sprint: 'shut' })));
  await child.picksOwnCard();
  await child.presses('play-today', 'begin');
  await expect(child.find('prompt')).toHaveAttribute('data-text', /÷ 7/);
  await tapsNumber(child, (await answerOnScreen(child)) + 1);
  await expect(child.find('hint')).toContainText('to go on');
  await typesFacts(child, 4);

  await page.reload();
  await child.picksOwnCard();
  await child.presses('play-today', 'continue-run');
  await expect(child.find('facts-done')).toHaveAttribute('data-value', '4');
  await typesFacts(child, 16);
  await expect(child.find('sprint-results')).toContainText('19 of 20 right');
  await expect(child.find('work-on').getByRole('listitem')).toHaveCount(1);
  await expect(child.find('play-again')).toHaveCount(0);
  await expect(child.find('goal-progress')).toHaveAttribute('data-value', '1');
  await child.press('next');
  await child.find('goal-reached').waitFor();
  expect(await savedSprints(child)).toMatchObject({
    run: null,
    bests: { 'divide-7-untimed': { right: 19 } },
  });
});

test('with a goal open, Learning Mode offers My math, whose three answers pay £75 and reach the goal @long', async ({
  child,
  page,
}) => {
  const defense = { ...new DefenseDriver({ difficulty: 'hard' }).saved, run: null };
  await child.returns({ defense, edits: [someGoal({ skills: ['times-tables'], tables: [7], target: 3 })] });
  await child.press('play-learning');
  await expect(child.find('my-math')).toBeChecked();
  await child.presses('begin', 'speed-4', 'start-round');
  await child.find('quiz').waitFor({ timeout: 60_000 });
  const coins = Number(await child.find('coins').getAttribute('data-value'));

  for (const done of [1, 2, 3]) {
    await selectAnswer(child, 'right');
    await expect(child.find('prompt')).toHaveAttribute('data-text', /7/);
    await child.storesAnswer(() => child.press('submit'));
    await expect(child.find('goal-progress')).toHaveAttribute('data-value', `${done}`);
    await child.press('next');
    if (done > 1) continue;
    await child.waitsForSaves();
    await page.reload();
    await child.picksOwnCard();
    await child.presses('play-learning', 'continue-run');
  }
  await child.find('goal-reached').waitFor();
  await expect(child.find('coins')).toHaveAttribute('data-value', `${coins + 75}`);
});
