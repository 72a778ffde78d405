import { standInVoice } from '../../e2e/support/voice';
import { putOnRoster } from '../../src/rules/players/edits';
import { firstPassword } from '../../src/rules/players/password';
import { PRACTICE_LENGTH } from '../../src/rules/practice/round';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { backupText, someChild } from '../../src/testing/children';
import type { Tour } from './tour';

/** A first grader who cannot read goes from their card through a lesson, on a device that has a voice. */
export const listening: Tour = async (child, shoot) => {
  const voice = await standInVoice(child.page);
  const adventure = new AdventureDriver().winBattles(1).state;
  const zoe = someChild({ grade: 1, answers: [], adventure, edits: [putOnRoster] });
  await child.opensWith(backupText(zoe));
  await child.press('read-menu');
  await voice.goesOn();
  await shoot('listening-players');
  await child.press('player-card');
  await shoot('listening-password');
  for (const picture of firstPassword(zoe.card.id)) await child.press(`picture-${picture}`);
  await shoot('listening-title');
  await child.press('open-settings');
  await shoot('listening-settings');
  await child.presses('close', 'continue');
  await shoot('listening-world-map');
  await child.presses('back', 'play-practice');
  await shoot('listening-skills');
  await child.press('practice-next');
  await shoot('listening-how');
  await child.press('practice-choices');
  await shoot('listening-example');
  while (await child.find('next-step').isVisible()) await child.press('next-step');
  await shoot('listening-worked');
  await child.press('my-turn');
  await shoot('listening-question');
  let explained = false;
  for (let asked = 0; asked < PRACTICE_LENGTH; asked++) {
    await child.storesAnswer(() => child.press(child.page.locator('[data-testid=choice]:enabled').first()));
    if ((await child.record()).at(-1)?.outcome === 'right') continue;
    await child.find('explanation').waitFor();
    if (!explained) await shoot('listening-explanation');
    explained = true;
    await child.press('next');
  }
  await child.find('practice-summary').waitFor();
  await shoot('listening-summary');
};
