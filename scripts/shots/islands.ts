import { ISLANDS } from '../../src/content/islands';
import { mapOf } from '../../src/rules/adventure/region-world';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { backupText, someChild } from '../../src/testing/children';
import type { Tour } from './tour';

export const boat: Tour = async (child, shoot) => {
  await child.returns({ grade: 2, adventure: new AdventureDriver().state });
  await child.press('continue');
  await child.reaches('world-map');
  await shoot('boat');
  await child.press('boat');
  await child.find('island-0').waitFor();
  await shoot('sea-chart');
  await child.press('island-0');
  await child.find('enter-region').waitFor();
  await shoot('island-popup');
  await child.press('enter-region');
  await child.reaches('explore');
  await shoot('island-landing');
  await child.page.locator('.action.lit').waitFor();
  await child.press('action');
  await shoot('island-friend');
  await child.presses('next', 'go-to', 'go-to-enemy');
  await child.reaches('battle');
  await child.find('answer').waitFor();
  await shoot('island-battle');
  await child.presses('pause', 'run-away', 'confirm-run-away');
  await child.reaches('explore');
  await child.presses('pause', 'open-bestiary');
  await child.find('tab-harbor').waitFor();
  await shoot('island-bestiary');
};

export const islands: Tour = async (child, shoot) => {
  for (const [index, island] of ISLANDS.entries()) {
    const bot = new AdventureDriver({ region: island.id, grade: 3 }).winBattles(8);
    const { state } = bot.standAt(mapOf(bot.state, island).doorstep);
    // Each name sorts before the last, so that the first card is always the new one.
    const arrives = async (name: number, adventure: typeof state) => {
      await child.opensWith(backupText(someChild({ name: `${name}`, grade: 3, adventure })));
      await child.picksOwnCard();
      await child.press('continue');
    };
    await arrives(9 - 2 * index, state);
    await child.presses('boat', `island-${index}`, 'enter-region');
    await child.reaches('explore');
    await shoot(`${island.id}-door`);
    await child.press('action');
    await shoot(`${island.id}-introduction`);
    await child.press('skip');
    await child.reaches('battle');
    await shoot(`${island.id}-boss`);
    await arrives(8 - 2 * index, bot.meet('boss').win().state);
    await child.find('victory').waitFor();
    await shoot(`${island.id}-victory`);
  }
};
