import { buy } from '../src/rules/rewards/changes';
import { layoutOf, piecesOf, put } from '../src/rules/village/layout';
import { backupText, someAnswer, someChild, someGoal } from '../src/testing/children';
import { SMALL_THING, someShells } from '../src/testing/villages';
import { filmCode, filmStream, showToCamera, withFakeCamera } from './support/camera';
import type { Child } from './support/child';
import { classFile, opensAsTablet, pupil, signsIn } from './support/paired';
import { addGroup, addWork, setLock } from './support/plans';
import { entersCorner, PIN, setsPin } from './support/teacher';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';
import { entersVillage } from './support/villager';

test.use({ launchOptions: withFakeCamera(), worldSpeed: 6 });

const ARRIVES = { timeout: 60_000 };

/** How many presses reach the page while `act` runs. */
async function tapsIn({ page }: Child, act: () => Promise<void>): Promise<number> {
  const taps = await page.evaluateHandle(() => {
    const heard = [];
    document.addEventListener('pointerdown', (tap) => heard.push(tap), true);
    return heard;
  });
  await act();
  return taps.evaluate(({ length }) => length);
}

test('a plan goes out, two groups do their own work, and it all comes in to the report', async ({
  child: teacher,
  anotherTablet,
}) => {
  const settings = { answers: 'choice', pace: 'no-timer' } as const;
  const pupils = [
    { who: pupil(1, { name: 'Ana', settings }), grade: 3, skill: 'times-tables', how: 'right' },
    { who: pupil(2, { name: 'Ben', settings }), grade: 1, skill: 'add-within-20', how: 'wrong' },
  ] as const;
  await teacher.opensWith(classFile(pupils.map(({ who }) => who)));
  await entersCorner(teacher);
  await setsPin(teacher);
  await teacher.press('tab-plan');
  await setLock(teacher, 'castle', 'shut');
  for (const { who, grade, skill } of pupils) {
    await addGroup(teacher, `Group ${grade}`, [who.player.name]);
    await addWork(teacher, `grade-${grade}`, `assign-${skill}`, 'target-5');
  }
  showToCamera([null]);
  await teacher.presses('tab-collect', 'hand-out');
  showToCamera(await filmStream(teacher));
  await teacher.presses('close', 'leave-teacher');

  const [handIns, played] = [[], []];
  for (const [index, { who, skill, how }] of pupils.entries()) {
    const tablet = await anotherTablet();
    await opensAsTablet(tablet, index + 1, classFile([]));
    await tablet.press('scan');
    await tablet.find('arrived').waitFor(ARRIVES);
    await tablet.press('scan-done');

    const taps = await tapsIn(tablet, async () => {
      await signsIn(tablet, who);
      await tablet.press('play-today');
      await tablet.find('skip').waitFor();
    });
    expect(taps).toBe(4);
    const tripper = new Tripper(tablet);
    await tablet.press('skip');
    await tripper.walksToStop();
    if ((await tripper.saved()).trip.talk?.example) await tablet.press('skip');
    await tripper.answers(how);
    const record = await tablet.record();
    expect(record).toMatchObject([{ skill, outcome: how, goal: expect.any(String) }]);
    played.push(...record);

    await tablet.opens();
    if (index === 0) {
      await signsIn(tablet, who);
      await tablet.press('play-castle');
      await expect(tablet.find('locked')).toHaveAttribute('data-lock', 'shut');
      await tablet.presses('close', 'switch-player');
    }
    await tablet.press('hand-in');
    handIns.push(...(await filmStream(tablet)));
    await tablet.page.close();
  }

  showToCamera(handIns);
  const taps = await tapsIn(teacher, async () => {
    await teacher.presses(
      'open-teacher',
      ...[...PIN].map((digit) => `key-${digit}`),
      'pin-submit',
      'tab-collect',
    );
    await expect(teacher.find('still-missing')).toHaveText('Every tablet is in.', ARRIVES);
    await teacher.press('tab-reports');
    await expect(teacher.find('report-covers')).toContainText(/2 answers.*2 tablets/);
    for (const progress of [/Ana\D*1 of 5/, /Ben\D*0 of 5/])
      await expect(teacher.find('report-goals')).toContainText(progress);
  });
  expect(taps).toBeLessThanOrEqual(10);
  expect(await teacher.record()).toEqual(played);
});

test('a pairing code numbers a new tablet, and the camera goes off with its page @long', async ({
  child: teacher,
  anotherTablet,
}) => {
  await teacher.opensWith(backupText(someChild()));
  await entersCorner(teacher, 'tab-setup');
  await teacher.find('tablet-count').selectOption('3');
  await teacher.find('open-homes').waitFor();
  await teacher.presses('show-pairing', 'pair-next');
  showToCamera(await filmCode(teacher));

  const tablet = await anotherTablet();
  await tablet.opens();
  await entersCorner(tablet, 'tab-setup', 'scan-pairing');
  await expect(tablet.find('tablet-number')).toHaveValue('2', ARRIVES);
  await tablet.press('tab-collect');
  await expect(tablet.find('viewfinder')).toHaveJSProperty('paused', false);
  const track = await tablet.find('viewfinder').evaluateHandle(({ srcObject }) => srcObject.getTracks()[0]);
  await tablet.press('tab-reports');
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');

  await tablet.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await tablet.press('tab-collect');
  await expect(tablet.page.getByRole('alert')).toContainText('The camera is not allowed.');
});

test('a child moves to another tablet, village and all', async ({ child: home, anotherTablet }) => {
  const places = (seen) =>
    put(piecesOf(SMALL_THING)[0], { column: 20, row: layoutOf(seen, [SMALL_THING]).plot.row }, [SMALL_THING])(
      seen,
    );
  const ana = pupil(1, {
    name: 'Ana',
    edits: [someShells(SMALL_THING.price + 5), buy(SMALL_THING), places, someGoal({ target: 20 })],
    answers: [0, 1, 2, 3, 4, 5].map((number) => someAnswer(number, { level: 2, goal: 'goal' })),
  });
  await opensAsTablet(home, 1, classFile([ana]));
  await signsIn(home, ana);
  await home.press('open-move');
  showToCamera(await filmStream(home));
  await home.page.close();

  const away = await anotherTablet();
  await opensAsTablet(away, 2, classFile([pupil(1, { name: 'Ana' }), pupil(2, { name: 'Ben' })]));
  await expect(away.find('player-card')).toHaveText(['Ben', 'AnaTablet 1']);
  await signsIn(away, ana);
  await expect(away.find('open-move')).toHaveText('Move from tablet 1');
  await away.press('open-move');
  await expect(away.find('arrived')).toContainText('Ana is on this tablet now', ARRIVES);
  await away.press('scan-done');

  await expect(away.find('open-move')).toHaveText('Move');
  await expect(away.find('goal-progress')).toContainText(/6\D+20/);
  expect(await away.record()).toEqual([]);
  await entersVillage(away);
  await expect(away.find('shells')).toHaveAttribute('data-value', '11');
  await away.presses('go-to', 'go-to-thing');
  await expect(away.find('action')).toHaveClass(/by-thing/);
});
