import { readdirSync } from 'node:fs';
import { WILDS } from '../src/content/trip/wilds';
import { layCourse } from '../src/rules/trip/course';
import { replay } from '../src/rules/trip/field';
import { goTo } from '../src/rules/trip/ways';
import { someToday } from '../src/testing/trips';
import { expect, test } from './support/test';
import { Tripper } from './support/tripper';

test.use({ worldSpeed: 2, hasTouch: false });

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', act: 'Space' };
const IDS = readdirSync('src/content/trip/errands', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

for (const id of IDS)
  test(`the arrows and Space finish a yard of ${id} @long`, async ({ child, page }) => {
    const { ERRAND } = await import(`../src/content/trip/errands/${id}/index.ts`);
    const today = someToday({ errand: id, leg: 1, stops: ['visitor', 'visitor', 'finale'] });
    const { seed, grade, stops, region } = today.trip;
    const course = layCourse({ seed, grade, legs: stops.length }, ERRAND, WILDS[region]);
    const tripper = new Tripper(child);
    await child.returns({ today });
    await child.press('play-today');
    await tripper.comesTo('walking');

    // A key that is held for a frame too long moves her twice, so each move is worked out from where she stands.
    while ((await tripper.place()) === 'walking') {
      const [move] = goTo(course, replay(course, (await tripper.saved()).trip.trail));
      if (move === 'reset') await child.find('reset').press('Enter');
      else if (move) await page.keyboard.press(KEYS[move]);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await tripper.standsStill();
    }
    await expect(child.find('prompt')).toBeVisible();
  });
