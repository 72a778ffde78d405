import { SMALL_THING, someShells } from '../src/testing/villages';
import { downloaded } from './support/teacher';
import { expect, test } from './support/test';
import { entersVillage, looksAt } from './support/villager';

test('a thing is bought and placed, and stands there on a second tablet after a merge', async ({
  child,
  page,
  anotherTablet,
}) => {
  await child.returns({ answers: [], edits: [someShells(SMALL_THING.price + 5)] });
  await entersVillage(child);
  await child.press('open-shop');
  await looksAt(child, SMALL_THING);
  await child.press('buy');
  await expect(child.find('hand')).toHaveAttribute('data-holding', SMALL_THING.id);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(child.find('hand')).toHaveCount(0);
  await child.presses('back', 'open-settings', 'open-backup');
  const backup = await downloaded(child, 'make-backup');

  const elsewhere = await anotherTablet();
  await elsewhere.opens();
  await elsewhere.restores(backup);
  await elsewhere.picksOwnCard();
  await entersVillage(elsewhere);
  await expect(elsewhere.find('shells')).toHaveAttribute('data-value', '5');
  await elsewhere.presses('go-to', 'go-to-thing');
  await expect(elsewhere.find('action')).toHaveClass(/by-thing/);
});
