import { CATALOG } from '../../src/content/adventure/catalog';
import { findById } from '../../src/rules/collections';
import { ITEM_IDS } from '../../src/rules/battle/items';
import { mapOf } from '../../src/rules/adventure/region-world';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { backupText, someChild } from '../../src/testing/children';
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
  const stories = findById(CATALOG.skills, 'add-subtract-stories');
  const bot = new AdventureDriver({ chooseQuestion: (_, random) => stories.ask(3, random) }).beatBoss();
  bot.send({ type: 'enter-region', regionId: 'sunny-village', hardMode: true }).meet('tally-goose');
  for (const item of ITEM_IDS) bot.give(item, 2);
  await child.returns({ adventure: { ...bot.state, hp: 1, streak: 5 } });
  await child.continuesTo('battle');
  await child.press('item-fish-fossil');
  await shoot('battle-story');
  await child.press('pause');
  await shoot('pause');
  await child.press('run-away');
  await shoot('run-away');
  await child.presses('stay', 'resume');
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

export const pictureQuestion: Tour = async (child, shoot) => {
  const groups = findById(CATALOG.skills, 'equal-groups');
  const bot = new AdventureDriver({ chooseQuestion: (_, random) => groups.ask(1, random) });
  await child.returns({ adventure: bot.meet().state });
  await child.continuesTo('battle');
  // A pause brings new numbers, and only an array has any on it.
  const isArray = async () => {
    await child.readsQuestion();
    return (await child.saved()).battle?.question.picture?.figure.kind === 'array';
  };
  while (!(await isArray())) await child.presses('pause', 'resume');
  await shoot('battle-picture');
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

export const regions: Tour = async (child, shoot) => {
  for (const region of CATALOG.regions.slice(1)) {
    const bot = new AdventureDriver({ region: region.id, grade: region.fromGrade }).winBattles(8);
    const index = CATALOG.regions.indexOf(region);
    // Each name sorts before the last, so that the first card is always the new one.
    const player = someChild({ name: `${9 - index}`, grade: region.fromGrade, adventure: bot.state });
    await child.opensWith(backupText(player));
    await child.picksOwnCard();
    await child.continuesTo('explore', index);
    await shoot(`${region.id}-explore`);
    await child.presses('go-to', 'go-to-enemy');
    await child.reaches('battle');
    await shoot(`${region.id}-battle`);
    await child.presses('pause', 'run-away', 'confirm-run-away', 'go-to', 'go-to-door');
    await child.page.locator('.action.by-door').waitFor({ timeout: 90_000 });
    await shoot(`${region.id}-door`);
    await child.presses('action', 'skip');
    await child.reaches('battle');
    await shoot(`${region.id}-boss`);
  }
};

export const ending: Tour = async (child, shoot) => {
  const bot = new AdventureDriver({ region: 'shadow-castle', grade: 7 }).winBattles(8).meet('boss').win();
  await child.returns({ adventure: bot.state });
  await child.continuesTo('battle');
  for (const slide of [1, 2, 3, 4, 5]) {
    await child.press('next');
    await shoot(`ending-${slide}`);
  }
  await child.press('next');
  await shoot('world-map-finished');
  await child.press('region-4');
  await child.find('see-ending').waitFor();
  await shoot('region-finished');
  await child.presses('close', 'region-0');
  await child.find('boss-skipped').waitFor();
  await shoot('region-skipped');
  await child.presses('close', 'open-bestiary');
  await shoot('bestiary');
  await child.presses('close', 'open-stats');
  await shoot('stats-finished');
  await child.presses('close', 'back', 'new-game', 'world-0');
  await shoot('start-over-finished');
};
