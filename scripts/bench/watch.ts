import type { Page } from '@playwright/test';

/** Counts the frames in which the page's own code asked to be called. Add it before the page loads. */
export function countFrames(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    const counter = Object.assign(window, { frameCount: 0 });
    let lastFrame = 0;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== lastFrame) counter.frameCount++;
        lastFrame = time;
        callback(time);
      });
  });
}

/** What the page did while `during` ran. */
export async function watch(page: Page, during: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async () => {
    const frames = await page.evaluate<number>('window.frameCount');
    const { metrics } = await devtools.send('Performance.getMetrics');
    const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? NaN;
    return {
      frames,
      seconds: metric('Timestamp'),
      scriptMs: metric('ScriptDuration') * 1000,
      heap: metric('JSHeapUsedSize'),
    };
  };
  const before = await read();
  await during();
  const after = await read();
  await devtools.detach();
  return {
    frames: after.frames - before.frames,
    seconds: after.seconds - before.seconds,
    scriptMs: after.scriptMs - before.scriptMs,
    heap: after.heap,
  };
}

export const FREEZE_MS = 200;

/** The main thread's longest task while `during` ran, in ms. The browser reports no task under 50 ms. */
export async function longestTask(page: Page, during: () => Promise<unknown>): Promise<number> {
  const stop = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return async () => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
    };
  });
  await during();
  return stop.evaluate((longest) => longest());
}
