import { readdirSync } from 'node:fs';
import { WILDS } from '../src/content/trip/wilds';
import { layCourse } from '../src/rules/trip/course';
import { advance, replay } from '../src/rules/trip/field';
import { goTo } from '../src/rules/trip/ways';
import { someToday } from '../src/testing/trips';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';

test.use({ worldSpeed: 6, hasTouch: false });

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', act: 'Space' };
const IDS = readdirSync('src/content/trip/errands', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

for (const id of IDS)
  test(`the arrows and Space finish a yard of ${id} @long`, async ({ child, page }) => {
    const { ERRAND } = await import(`../src/content/trip/errands/${id}/index.ts`);
    const today = someToday({ errand: id, leg: 1, stops: ['visitor', 'visitor', 'finale'] });
    const { seed, grade, stops, trail, region } = today.trip;
    const course = layCourse({ seed, grade, legs: stops.length }, ERRAND, WILDS[region]);
    const tripper = new Tripper(child);
    await child.returns({ today });
    await child.press('play-today');
    await tripper.comesTo('walking');

    for (let field = replay(course, trail), arrived = false; !arrived;)
      for (const move of goTo(course, field)) {
        await page.keyboard.press(KEYS[move]);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await tripper.standsStill();
        const stride = advance(course, field, move);
        [field, arrived] = [stride.field, stride.meets === 'stop'];
      }
    await expect(child.find('prompt')).toBeVisible();
  });
