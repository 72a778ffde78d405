import { returnToRun, selectAnswer } from '../../e2e/support/defender';
import { SKILLS } from '../../src/content/skills';
import { findById } from '../../src/rules/collections';
import { someGoal } from '../../src/testing/children';
import { buildsThoughtfully } from '../../src/testing/defense-bots';
import { DefenseDriver } from '../../src/testing/defense-driver';
import type { Tour } from './tour';

export const arcade: Tour = async (child, shoot) => {
  await child.opens();
  await child.signsUp();
  await child.press('play-arcade');
  await shoot('defense-setup-arcade');
  await child.press('begin');
  await child.reaches('defense');
  await shoot('defense-first');
  await child.press('spot-5');
  await shoot('defense-build');
  await child.presses('build-duckling', 'spot-3', 'build-tortoise', 'start-round', 'spot-5');
  await child.page.waitForTimeout(3000);
  await shoot('defense-upgrade');
  await child.press('pause');
  await shoot('defense-pause');
  await child.press('leave-run');
  await shoot('defense-setup-saved');
  await child.press('begin');
  await shoot('defense-start-over');
  await child.presses('keep-run', 'continue-run');
  await child.reaches('defense');
  await shoot('defense-go-on');
};

export const learning: Tour = async (child, shoot) => {
  const bot = new DefenseDriver({ map: 'oasis-loop', difficulty: 'easy' });
  bot.playUntil(buildsThoughtfully(), { round: 10, reply: 'right' });
  await child.returns({ defense: bot.saved });
  await child.press('play-learning');
  await shoot('defense-setup-learning');
  await child.press('continue-run');
  await child.reaches('defense');
  await child.press('preview');
  await shoot('defense-preview');
  await child.presses('close', 'start-round');
  await selectAnswer(child, 'right');
  await shoot('defense-question');
  await child.press('submit');
  await shoot('defense-streak');
  await child.press('next');
  await child.page.waitForTimeout(4000);
  await shoot('defense-boss');
};

/** With a picture, as the most crowded questions have. */
export const myMath: Tour = async (child, shoot) => {
  const skill = findById(SKILLS, 'picture-stories');
  await skill.load();
  const bot = new DefenseDriver({ myMath: (random) => skill.ask(2, random) });
  bot.playUntil(buildsThoughtfully(), { round: 10 }).send({ type: 'start-round' });
  await child.returns({ defense: bot.saved, edits: [someGoal({ skills: ['add-subtract-stories'] })] });
  await child.press('play-learning');
  await shoot('defense-setup-my-math');
  await child.press('continue-run');
  await selectAnswer(child, 'right');
  await shoot('defense-my-math');
  await child.press('submit');
  await shoot('defense-my-math-right');
  await child.press('next');
  await selectAnswer(child, 'wrong');
  await shoot('defense-my-math-story');
  await child.press('submit');
  await shoot('defense-my-math-miss');
};

export const lastStand: Tour = async (child, shoot) => {
  const bot = new DefenseDriver({ map: 'frosty-fork' }).playUntil(buildsThoughtfully(), { round: 36 });
  await returnToRun(child, bot.with({ round: 69, hearts: 10 }).saved);
  await child.presses('speed-2', 'start-round');
  await child.page.waitForTimeout(2000);
  await shoot('defense-crowd');
  await child.find('defeat').waitFor({ timeout: 60_000 });
  await shoot('defense-over');
};

export const lastRound: Tour = async (child, shoot) => {
  const bot = new DefenseDriver().playUntil(buildsThoughtfully(), { round: 50 });
  await returnToRun(child, bot.saved);
  await child.presses('speed-4', 'start-round');
  await child.page.waitForTimeout(2000);
  await shoot('defense-last-boss');
  await child.find('victory').waitFor({ timeout: 90_000 });
  await shoot('defense-won');
  await child.press('finish-run');
  await shoot('defense-finish');
};
