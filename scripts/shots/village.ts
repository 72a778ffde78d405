import type { Child } from '../../e2e/support/child';
import { Tripper } from '../../e2e/support/tripper';
import { entersVillage, looksAt } from '../../e2e/support/villager';
import { THINGS } from '../../src/content/village/things';
import { ITEM_IDS } from '../../src/rules/battle/items';
import { beat, buy, giveRibbon } from '../../src/rules/rewards/changes';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { someToday } from '../../src/testing/trips';
import {
  dressedIn,
  followedBy,
  fullVillage,
  SMALL_THING,
  someRibbons,
  someShells,
} from '../../src/testing/villages';
import type { Tour } from './tour';

async function walksTo(child: Child, place: string): Promise<void> {
  await child.presses('go-to', `go-to-${place}`);
  await child.page.locator('dialog[open]').waitFor({ timeout: 20_000 });
}

export const village: Tour = async (child, shoot) => {
  await child.returns({ cat: 4, outfit: 3, edits: [someShells(60)] });
  await entersVillage(child);
  await shoot('village-new');
  await child.press('open-friends');
  await shoot('village-no-friends');
  await child.presses('close', 'go-to');
  await shoot('village-go-to');
  await child.press('close');
  await walksTo(child, 'cat');
  await shoot('village-cat');
  await child.presses('next', 'open-shop');
  await shoot('village-shop');
  await looksAt(
    child,
    THINGS.reduce((dearest, thing) => (thing.price > dearest.price ? thing : dearest)),
  );
  await shoot('village-saving-up');
  await child.press('next');
  await looksAt(child, SMALL_THING);
  await shoot('village-offer');
  await child.press('buy');
  await shoot('village-placing');
  await child.presses('put-away', 'arrange');
  await shoot('village-box');
};

export const villageFull: Tour = async (child, shoot) => {
  await child.returns({ edits: await fullVillage() });
  await entersVillage(child);
  await shoot('village-full');
  for (const place of ['trophies', 'keepsakes']) {
    await walksTo(child, place);
    await shoot(`village-${place}`);
    await child.press('close');
    await shoot(`village-by-${place}`);
  }
  await child.press('arrange');
  for (let step = 0; step < 12; step++) await child.page.keyboard.press('ArrowDown');
  await child.page.keyboard.press('ArrowRight');
  await child.page.waitForTimeout(800);
  await shoot('village-arranging');
};

export const wardrobe: Tour = async (child, shoot) => {
  const beaten = beat('plus-piglet', 'take-away-toad', 'blank-bunny', 'baron-von-borrow', 'glacius');
  const friends = ['plus-piglet', 'glacius', 'glacius', 'glacius'].map(giveRibbon);
  await child.returns({
    edits: [someShells(250), someRibbons(7), beaten, ...friends, buy(SMALL_THING), ...dressedIn('wear-cape')],
  });
  await entersVillage(child);
  await child.press('open-wardrobe');
  await shoot('wardrobe');
  await child.press('thing-wear-space-helmet');
  await shoot('wardrobe-saving-up');
  await child.press('thing-wear-wizard-hat');
  await shoot('wardrobe-trying');
  await child.press('buy');
  await shoot('wardrobe-bought');
  await child.presses('close', 'open-friends', 'thing-blank-bunny', 'give-ribbon', 'give-ribbon');
  await shoot('friends');
  await child.presses('follow', 'close');
  await shoot('village-dressed');
};

export const follower: Tour = async (child, shoot) => {
  const tripper = new Tripper(child);
  const island = new AdventureDriver({ region: 'clockwork-harbor' });
  for (const item of ITEM_IDS) island.give(item);
  await child.returns({
    adventure: { ...island.state, help: { charge: 2, shield: 0, pounce: 0 } },
    today: { ...someToday({ leg: 2 }), help: { charge: 4, shield: 0, pounce: 0 } },
    settings: { answers: 'choice', pace: 'no-timer' },
    edits: [
      ...followedBy('take-away-toad', 3),
      ...dressedIn('wear-pirate-hat', 'wear-scarf', 'wear-butterfly-wings'),
    ],
  });
  await shoot('title-dressed');
  await child.press('play-today');
  await tripper.comesTo('walking');
  await child.press('go-to');
  await tripper.standsStill();
  await shoot('follower-on-trip');
  await tripper.walksToStop();
  await child.find('power').waitFor();
  await shoot('follower-ready');
  await child.opens();
  await child.picksOwnCard();
  await child.presses('continue', 'boat', 'island-0', 'enter-region');
  await child.reaches('explore');
  await shoot('follower-on-island');
  await child.presses('go-to', 'go-to-enemy');
  await child.reaches('battle');
  await child.press('use-power');
  await shoot('follower-charging');
};
