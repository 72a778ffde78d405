// How soon the slow tablet shows a press or a drag, and how long it takes to write a question.
import type { Page } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { Fingers, middleOf } from '../../e2e/support/fingers';
import { plantOf } from '../../e2e/support/garden';
import { meetsToy, startsOn } from '../../e2e/support/toys';
import { slowPageWith } from './in-page';
import { percentile, slowDown, TABLET, type Measure } from './measure';

const PRESSES = 40;
const MOVES = 60;
/** Between two touches, as from a quick finger. */
const GAP_MS = { press: 250, move: 50 };

type Watched = { shownAfter?: number[] };

/** In the page. An event has shown once the frame after its handlers has been painted. */
function watchEvents(type: string): void {
  const times: number[] = ((window as Watched).shownAfter = []);
  const note = ({ timeStamp }: Event) =>
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
  addEventListener(type, note, true);
}

async function slowestOfMost(page: Page, type: string, touch: () => Promise<void>): Promise<number> {
  await slowDown(page);
  await page.evaluate(watchEvents, type);
  await touch();
  await page.waitForTimeout(GAP_MS.press);
  const times = await page.evaluate(() => (window as Watched).shownAfter ?? []);
  await page.close();
  return percentile(times, 95);
}

async function pressing(child: Child): Promise<number> {
  const { page } = child;
  await startsOn(child, ['times-tables']);
  await child.presses(...plantOf('times-tables'), 'practice-keypad', 'skip');
  const keys = await Promise.all(['key-7', 'key-delete'].map((key) => middleOf(child.find(key))));
  await child.steadies();
  return slowestOfMost(page, 'click', async () => {
    for (let press = 0; press < PRESSES; press++) {
      const { x, y } = keys[press % keys.length];
      await page.touchscreen.tap(x, y);
      await page.waitForTimeout(GAP_MS.press);
    }
  });
}

async function dragging(child: Child): Promise<number> {
  const { page } = child;
  await startsOn(child, ['time-to-the-minute']);
  await meetsToy(child, 'time-to-the-minute', 'clock');
  const [fingers, { x, y }] = [await Fingers.on(page), await middleOf(child.find('toy'))];
  return slowestOfMost(page, 'pointermove', async () => {
    for (let move = 0; move <= MOVES; move++) {
      await fingers.hold(1, { x: x + 90 * Math.sin(move / 5), y: y - 90 * Math.cos(move / 5) });
      await page.waitForTimeout(GAP_MS.move);
    }
    await fingers.lift(1);
  });
}

export const responses: Measure = async ({ browser, url }) => {
  const newChild = async () => new Child(await browser.newPage(TABLET), url);
  const [press, drag] = [await pressing(await newChild()), await dragging(await newChild())];

  const page = await slowPageWith(browser, 'scripts/bench/ask-questions.ts');
  const times = await page.evaluate<Record<string, number[]>>('timed.askingTimes()');
  await page.close();
  const [[skill, ms]] = Object.entries(times)
    .map(([id, own]) => [id, percentile(own, 95)] as const)
    .sort((a, b) => b[1] - a[1]);
  return [
    { name: 'Slow tablet: a press shows, 95th percentile', value: press, unit: 'ms', atMost: 100 },
    { name: 'Slow tablet: a drag shows, 95th percentile', value: drag, unit: 'ms', atMost: 100 },
    { name: `Slow tablet: a question of ${skill}, the slowest`, value: ms, unit: 'ms', atMost: 50 },
  ];
};
