import { ITEM_IDS } from '../../src/rules/adventure/items';
import { mapOf } from '../../src/rules/adventure/world/world';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import type { Tour } from './tour';

export const firstDay: Tour = async (child, shoot) => {
  await child.opens();
  await child.signsUp();
  await child.presses('new-game', 'world-0');
  for (const slide of [1, 2, 3, 4]) {
    await shoot(`story-${slide}`);
    await child.press('next');
  }
  await child.reaches('explore');
  await shoot('explore-first');
  await child.press('go-to');
  await shoot('go-to');
  await child.press('go-to-friend');
  await child.page.locator('.action.lit').waitFor();
  await child.press('action');
  await shoot('friend');
  await child.presses('next', 'go-to', 'go-to-enemy');
  await child.reaches('battle');
  await shoot('battle-first');
  await child.answers('wrong');
  await child.find('explanation').waitFor();
  await shoot('explanation');
  await child.press('next');
  await child.wins();
  await shoot('victory');
};

export const hardDay: Tour = async (child, shoot) => {
  const bot = new AdventureDriver({ grade: 4 }).beatBoss();
  bot.send({ type: 'enter-region', regionId: 'sunny-village', hardMode: true }).meet('tally-goose');
  for (const item of ITEM_IDS) bot.give(item, 2);
  while (!bot.battle.question.story) bot.send({ type: 'run-away' }).meet('tally-goose');
  await child.returns({ adventure: { ...bot.state, hp: 1, streak: 5 } });
  await child.continuesTo('battle');
  await child.press('item-fish-fossil');
  await shoot('battle-story');
  await child.press('pause');
  await shoot('pause');
  await child.press('resume');
  await child.answers('wrong');
  await child.find('explanation').waitFor();
  await shoot('explanation-story');
  await child.press('next');
  await child.find('defeat').waitFor();
  await shoot('defeat');
  await child.press('next');
  await child.reaches('explore');
  await shoot('explore');
};

export const boss: Tour = async (child, shoot) => {
  const bot = new AdventureDriver().winBattles(8);
  await child.returns({ adventure: bot.standAt(mapOf(bot.state, bot.region).doorstep).state });
  await child.continuesTo('explore');
  await shoot('boss-door');
  await child.press('action');
  await shoot('boss-introduction');
  await child.press('skip');
  await child.reaches('battle');
  await shoot('boss-battle');
  await child.wins();
  await shoot('boss-victory');
};
