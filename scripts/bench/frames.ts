import type { Page } from '@playwright/test';
import { Child } from '../../e2e/support/child';
import { Fingers, middleOf } from '../../e2e/support/fingers';
import { CATALOG } from '../../src/content/adventure/catalog';
import { plain } from '../../src/rules/words/show';
import { AdventureDriver } from '../../src/testing/adventure-driver';
import { TABLET, type Measure, type Row } from './measure';
import { countFrames, watch } from './watch';

const WARM_UP_MS = 3000;
const REST_MS = 3000;

export async function frameRows(
  name: string,
  page: Page,
  during: () => Promise<unknown>,
  fps = 55,
): Promise<Row[]> {
  const { frames, seconds, scriptMs } = await watch(page, during);
  return [
    { name: `${name}: frames`, value: frames / seconds, unit: 'fps', atLeast: fps },
    { name: `${name}: script a frame`, value: scriptMs / frames, unit: 'ms', atMost: 2 },
  ];
}

/** Paces to and fro by the entrance, so that the camera never rests and no enemy is met. */
export async function pace(child: Child, turns: number, screen = 'explore'): Promise<void> {
  const fingers = await Fingers.on(child.page);
  const stick = await middleOf(child.find('joystick'));
  await fingers.hold(0, stick);
  for (let turn = 0; turn < turns; turn++) {
    await fingers.hold(0, { x: stick.x, y: stick.y + (turn % 2 === 0 ? -60 : 60) });
    await child.page.waitForTimeout(turn % 2 === 0 ? 420 : 480);
  }
  await fingers.lift(0);
  await child.reaches(screen);
}

/** A right answer every second or so, with its pounce and sparkles. */
async function fight(child: Child, answers: number): Promise<void> {
  for (let count = 0; count < answers; count++) {
    const { battle } = await child.saved();
    await child.page.keyboard.press(String((battle?.question.input.correctIndex ?? 0) + 1));
    await child.page.waitForTimeout(1200);
  }
}

export const frames: Measure = async ({ browser, url }) => {
  const rows: Row[] = [];
  for (const [index, region] of CATALOG.regions.entries()) {
    for (const ratio of [1, 2]) {
      const page = await browser.newPage({ ...TABLET, deviceScaleFactor: ratio });
      const child = new Child(page, url);
      await countFrames(page);
      const bot = new AdventureDriver({ region: region.id });
      await child.returns({ adventure: bot.state, settings: { pace: 'relaxed' } });
      await child.continuesTo('explore', index);
      await pace(child, Math.round(WARM_UP_MS / 450));
      // With no finger down, a stage that has stayed slow steps its sharpness down.
      await page.waitForTimeout(WARM_UP_MS / 2);
      rows.push(...(await frameRows(`${plain(region.name)}, ratio ${ratio}`, page, () => pace(child, 10))));

      if (index === 0) {
        await child.presses('go-to', 'go-to-enemy');
        await child.reaches('battle');
        await page.waitForTimeout(WARM_UP_MS);
        rows.push(
          ...(await frameRows(
            `Battle, ratio ${ratio}`,
            page,
            async () => (await fight(child, 1), page.waitForTimeout(2500)),
          )),
        );
      }
      await page.close();
    }
  }
  return rows;
};

export const rest: Measure = async ({ browser, url }) => {
  const page = await browser.newPage(TABLET);
  const child = new Child(page, url);
  await countFrames(page);
  await child.returns({ adventure: new AdventureDriver().state });
  await child.continuesTo('explore');

  const rows: Row[] = [];
  for (const [name, control] of [
    ['World map', 'pause'],
    ['Title', 'back'],
  ] as const) {
    await child.press(control);
    await page.waitForTimeout(REST_MS);
    const {
      frames: callbacks,
      seconds,
      scriptMs,
      heap,
    } = await watch(page, () => page.waitForTimeout(REST_MS));
    rows.push(
      { name: `${name} at rest: animation frames`, value: callbacks, unit: '', atMost: 0 },
      { name: `${name} at rest: script a second`, value: scriptMs / seconds, unit: 'ms', atMost: 5 },
    );
    if (control === 'back') rows.push({ name: 'Script heap after a walk', value: heap / 1e6, unit: 'MB' });
  }
  await page.close();
  return rows;
};
