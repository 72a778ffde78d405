import { buy } from '../src/rules/rewards/changes';
import { layoutOf, piecesOf, put } from '../src/rules/village/layout';
import { someAnswer, someGoal } from '../src/testing/children';
import { SMALL_THING, someShells } from '../src/testing/villages';
import { filmStream, showToCamera, withFakeCamera } from './support/camera';
import { classFile, opensAsTablet, pupil, signsIn } from './support/paired';
import { expect, test } from './support/test';
import { entersVillage } from './support/villager';

test.use({ launchOptions: withFakeCamera() });

const ARRIVES = { timeout: 60_000 };

test('a child moves to another tablet, village and all', async ({ child: home, anotherTablet }) => {
  const places = (seen) =>
    put(piecesOf(SMALL_THING)[0], { column: 20, row: layoutOf(seen, [SMALL_THING]).plot.row }, [SMALL_THING])(seen);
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
