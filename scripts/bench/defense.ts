import { Child } from '../../e2e/support/child';
import { returnToRun } from '../../e2e/support/defender';
import { ticks } from '../../src/rules/defense/field/field';
import { buildsThoughtfully } from '../../src/testing/defense-bots';
import { DefenseDriver } from '../../src/testing/defense-driver';
import { TABLET, type Measure } from './measure';
import { countFrames, watch } from './watch';

/** An endless round of swarms, too tough for a full team to thin out. */
const ROUND = 134;
const [FROM_SECONDS, SECONDS] = [21, 4];

function fewestEnemies(bot: DefenseDriver): number {
  bot.send({ type: 'start-round' }).fight(ticks(FROM_SECONDS));
  return Math.min(
    ...Array.from({ length: ticks(SECONDS) }, () => bot.fight(1).game.field?.enemies.length ?? 0),
  );
}

export const defense: Measure = async ({ browser, url }) => {
  const bot = new DefenseDriver()
    .playUntil(buildsThoughtfully(), { round: 50 })
    .with({ round: ROUND, hearts: 999 });
  const page = await browser.newPage(TABLET);
  const child = new Child(page, url);
  await countFrames(page);
  await returnToRun(child, bot.saved);
  await child.press('start-round');
  await page.waitForTimeout(FROM_SECONDS * 1000);
  const fight = await watch(page, () => page.waitForTimeout(SECONDS * 1000));
  await child.press('pause');
  await page.waitForTimeout(1000);
  const pause = await watch(page, () => page.waitForTimeout(2000));
  await page.close();
  return [
    {
      name: 'Village Defense, a crowd: enemies by the rules',
      value: fewestEnemies(bot),
      unit: '',
      atLeast: 100,
    },
    {
      name: 'Village Defense, a crowd: frames',
      value: fight.frames / fight.seconds,
      unit: 'fps',
      atLeast: 50,
    },
    { name: 'Village Defense, a crowd: script a frame', value: fight.scriptMs / fight.frames, unit: 'ms' },
    { name: 'Village Defense, paused: animation frames', value: pause.frames, unit: '', atMost: 0 },
  ];
};
