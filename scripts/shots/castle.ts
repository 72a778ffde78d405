import { Guesser } from '../../e2e/support/guesser';
import type { Quest } from '../../src/rules/castle/quest';
import { scoreFor } from '../../src/rules/castle/score';
import { someQuest } from '../../src/rules/castle/testing/quests';
import { backupText, SOME_TIME, someChild } from '../../src/testing/children';
import type { Tour } from './tour';

function childWith(name: string, cat: number, quest: Partial<Quest>) {
  const state = someQuest({ id: name, name, ...quest });
  const score = scoreFor(state, SOME_TIME);
  const save = { game: 'castle' as const, state, revision: name, savedAt: SOME_TIME };
  return { ...someChild({ name, cat }), saves: [save], scores: score ? [score] : [] };
}

export const castle: Tour = async (child, shoot) => {
  const guesser = new Guesser(child);
  await child.opensWith(
    backupText(
      childWith('Aarav', 2, { difficulty: 'easy', guesses: [80, 12, 50] }),
      childWith('Bea', 4, { difficulty: 'hard', guesses: [50, 40, 37] }),
      childWith('Maximiliana', 7, { range: { min: -500, max: 1000 }, guesses: [250, 0, 99, 37] }),
    ),
  );
  await child.picksOwnCard();
  await child.press('play-castle');
  await guesser.guesses(25);
  await shoot('castle-easy');
  for (const miss of [1, 2, 3, 4, 5, 6, 7, 8, 35]) await guesser.guesses(miss);
  await shoot('castle-hints');
  await guesser.guesses(37);
  await child.reaches('castle-end');
  await shoot('castle-won');
  await child.find('leaderboard-entry').last().scrollIntoViewIfNeeded();
  await shoot('castle-leaderboard');

  await child.press('play-again');
  await shoot('castle-setup');
  await child.press('open-leaderboard');
  await shoot('castle-setup-leaderboard');
  await child.press('close');
  await guesser.setsRange(-1000, '2.5');
  await shoot('castle-bad-range');
  await child.press('castle-max-keypad');
  await shoot('castle-range-keypad');
  await child.presses('key-9', 'key-0', 'key-0', 'keypad-done');
  await guesser.begins('hard');
  await shoot('castle-greeting');
  const secret = await guesser.peeks();
  for (const away of [700, 300, 120]) await guesser.guesses(secret + (secret < 0 ? away : -away));
  await shoot('castle-hard');
  await child.press('give-up');
  await shoot('castle-give-up');
  await child.press('confirm-give-up');
  await shoot('castle-lost');
};
