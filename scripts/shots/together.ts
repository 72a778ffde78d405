import { Pair, someoneOn } from '../../e2e/support/pair';
import { standInVoice } from '../../e2e/support/voice';
import { putOnRoster } from '../../src/rules/players/edits';
import { SEATS } from '../../src/rules/together/shield';
import { someChild, someGoal } from '../../src/testing/children';
import type { Tour } from './tour';

/** From signing in to the first boss's end. */
export const together: Tour = async (child, shoot) => {
  const pair = new Pair(child);
  const settings = { pace: 'relaxed' } as const;
  const ana = someoneOn('add-within-20', { name: 'Ana', grade: 1, cat: 1, outfit: 3 });
  const ben = someoneOn('multiply-two-digits', {
    name: 'Ben',
    cat: 2,
    outfit: 1,
    settings,
    edits: [putOnRoster],
  });
  await standInVoice(child.page);
  await pair.opens(ana, ben, someChild({ name: 'Cy', cat: 5, outfit: 9 }));
  await shoot('together-joining');
  await pair.picks(ben);
  await pair.sees(1);
  await shoot('together-meeting');
  await pair.highFives();
  await pair.answers(0, 'wrong');
  await pair.answers(1, 'right');
  await pair.sees(0);
  await shoot('together-miss');
  await child.press(pair.find(0, 'next'));

  await pair.beatsBoss((seat) => shoot(`together-shield-${seat}`));
  await shoot('together-beaten');
  await child.press('pause');
  await shoot('together-paused');
};

/** Pictures, stories and wordy choices in half a screen, each side with supports of its own. */
export const togetherCrowded: Tour = async (child, shoot) => {
  const pair = new Pair(child);
  const on = (...skills: string[]) => [someGoal({ skills, target: 20 }, { at: Date.now() })];
  const first = someChild({
    name: 'Maximiliana',
    grade: 0,
    edits: on('picture-stories', 'hours-and-half-hours', 'name-shapes'),
    settings: { pace: 'no-timer', largerText: true },
  });
  const second = someChild({
    name: 'Teo',
    grade: 7,
    edits: on('expand-and-factor', 'box-volume'),
    cat: 7,
    outfit: 4,
    settings: { language: 'es', highContrast: true },
  });
  await standInVoice(child.page);
  await pair.opens(first, second);
  await pair.picks(second);
  await pair.highFives();
  for (const round of [1, 2, 3]) {
    for (const seat of SEATS)
      if ((await pair.sees(seat)) === 'next') await child.press(pair.find(seat, 'next'));
    for (const seat of SEATS) await pair.sees(seat);
    await shoot(`together-question-${round}`);
    if (round === 3) break;
    for (const seat of SEATS) await child.press(pair.find(seat, 'choice').first());
  }
  for (const seat of SEATS) await child.press(pair.find(seat, 'show-me'));
  await shoot('together-show-me');
};
