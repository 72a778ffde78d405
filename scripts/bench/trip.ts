import type { Browser } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { Tripper } from '../../e2e/support/tripper';
import { ERRAND_IDS, loadErrand } from '../../src/app/trip/errands';
import { WILDS } from '../../src/content/trip/wilds';
import { layCourse } from '../../src/rules/trip/course';
import { someAnswer } from '../../src/testing/children';
import { someToday } from '../../src/testing/trips';
import { frameRows } from './frames';
import { median, slowDown, SLOWER, TABLET, type Measure, type Row } from './measure';
import { startsOf } from './start-up';
import { countFrames } from './watch';

const MAPS = 30;
const VISITS = 5;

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

/** In the page. */
async function cardToQuestion(): Promise<number> {
  const until = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector<HTMLElement>(selector);
  };
  const card = await until('[data-testid=player-card]');
  const began = performance.now();
  card?.click();
  (await until('[data-testid=play-today]'))?.click();
  await until('[data-screen=trip] [data-testid=choice]');
  return (performance.now() - began) / 1000;
}

/** Installed, with a trip that stands at a question, so that no time is a walk's or a story's. */
async function secondsToQuestion(browser: Browser, url: string, stored: number): Promise<number> {
  const page = await browser.newPage(TABLET);
  const child = new Child(page, url);
  const answers = Array.from({ length: stored }, (_, number) => someAnswer(number));
  await child.returns({ today: someToday(), settings: { answers: 'choice' }, answers });
  await child.press('play-today');
  await new Tripper(child).walksToStop();
  await child.waitsForSaves();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await slowDown(page);
  const times = [];
  while (times.length < VISITS) times.push(await child.opens().then(() => page.evaluate(cardToQuestion)));
  await page.close();
  return median(times);
}

export const trip: Measure = async ({ browser, url }) => {
  const rows: Row[] = [
    {
      name: 'A trip’s map, the slowest errand, at a quarter of the speed',
      value: SLOWER * (await layingMs()),
      unit: 'ms',
      atMost: 500,
    },
  ];
  // One in daylight, and one in the dark.
  for (const errand of ERRAND_IDS.filter((id) => id === 'ducklings' || id === 'lanterns'))
    for (const ratio of [1, 2]) {
      const page = await browser.newPage({ ...TABLET, deviceScaleFactor: ratio });
      const child = new Child(page, url);
      await countFrames(page);
      await child.returns({ today: someToday({ errand }) });
      await child.press('play-today');
      await new Tripper(child).comesTo('walking');
      await pace(child);
      rows.push(...(await frameRows(`Trip, ${errand}, ratio ${ratio}`, page, () => pace(child))));
      await page.close();
    }

  const [fresh, seasoned] = [
    await secondsToQuestion(browser, url, 0),
    await secondsToQuestion(browser, url, 6000),
  ];
  const { release } = await startsOf(browser, url);
  return [
    ...rows,
    { name: 'Slow tablet: card to a trip’s question, once installed', value: fresh, unit: 's' },
    {
      name: "  against the release's installed walk",
      value: (1000 * fresh) / release.installed,
      unit: 'times',
      atMost: 1.6,
    },
    { name: 'The same with 6,000 answers stored', value: seasoned / fresh, unit: 'times', atMost: 1.15 },
  ];
};
