import type { Child } from '../../e2e/support/child';
import { entersVillage, looksAt } from '../../e2e/support/villager';
import { THINGS } from '../../src/content/village/things';
import { fullVillage, SMALL_THING, someShells } from '../../src/testing/villages';
import type { Tour } from './tour';

async function walksTo(child: Child, place: string): Promise<void> {
  await child.presses('go-to', `go-to-${place}`);
  await child.page.locator('dialog[open]').waitFor({ timeout: 20_000 });
}

export const village: Tour = async (child, shoot) => {
  await child.returns({ cat: 4, outfit: 3, edits: [someShells(60)] });
  await entersVillage(child);
  await shoot('village-new');
  await child.press('go-to');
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
