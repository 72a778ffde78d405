import { Child } from '../../e2e/support/child';
import { Tripper } from '../../e2e/support/tripper';
import { ERRAND_IDS, loadErrand } from '../../src/app/trip/errands';
import { WILDS } from '../../src/content/trip/wilds';
import { layCourse } from '../../src/rules/trip/course';
import { someToday } from '../../src/testing/trips';
import { frameRows } from './frames';
import { median, TABLET, type Measure, type Row } from './measure';
import { countFrames } from './watch';

const SLOW_TABLET = 4;
const MAPS = 30;

async function layingMs(): Promise<number> {
  const wilds = Object.values(WILDS);
  const medians = [];
  for (const errand of await Promise.all(ERRAND_IDS.map(loadErrand))) {
    const times = Array.from({ length: MAPS }, (_, seed) => {
      const began = performance.now();
      layCourse({ seed, legs: 7, grade: 7 }, errand, wilds[seed % wilds.length]);
      return performance.now() - began;
    });
    medians.push(median(times));
  }
  return Math.max(...medians);
}

/** Out of the meadow and back, so that the camera never rests. */
async function pace({ page }: Child): Promise<void> {
  for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key, { delay: 1000 });
}

export const trip: Measure = async ({ browser, url }) => {
  const rows: Row[] = [
    { name: 'Laying out a trip’s map, the slowest errand', value: await layingMs(), unit: 'ms', atMost: 25 },
  ];

  // One in daylight, and one in the dark.
  for (const errand of ERRAND_IDS.filter((id) => id === 'ducklings' || id === 'lanterns')) {
    const page = await browser.newPage({ ...TABLET, deviceScaleFactor: 2 });
    const child = new Child(page, url);
    await countFrames(page);
    await child.returns({ today: someToday({ errand }) });
    await child.press('play-today');
    await new Tripper(child).comesTo('walking');
    await pace(child);
    rows.push(...(await frameRows(`Trip, ${errand}, ratio 2`, page, () => pace(child))));
    await page.close();
  }

  const page = await browser.newPage(TABLET);
  const child = new Child(page, url);
  await child.returns({ today: someToday({ leg: 1 }), settings: { answers: 'choice' } });
  await child.press('play-today');
  await new Tripper(child).walksToStop();
  await child.press('skip');
  await child.waitsForSaves();
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: SLOW_TABLET });
  await child.opens();
  const ms = await page.evaluate(async () => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    const until = async (selector: string) => {
      while (!find(selector)) await new Promise(requestAnimationFrame);
      return find(selector);
    };
    const card = await until('[data-testid=player-card]');
    const began = performance.now();
    card?.click();
    (await until('[data-testid=play-today]'))?.click();
    await until('[data-screen=trip] [data-testid=choice]:enabled');
    return performance.now() - began;
  });
  await page.close();
  return [
    ...rows,
    { name: 'Card to a trip’s waiting question, slow tablet', value: ms / 1000, unit: 's', atMost: 3 },
  ];
};
