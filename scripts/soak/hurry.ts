import type { BrowserContext } from '@playwright/test';

/**
 * Makes the page's time pass more quickly while its frames come as usual. Playwright's clock would draw every frame
 * that it skips. `world` hurries walking and fighting, and `timers` the locks, the verdicts and the wait for a save.
 */
export function hurry(context: BrowserContext, times: { world: number; timers: number }): Promise<unknown> {
  return context.addInitScript(({ world, timers }) => {
    const { setTimeout, setInterval, requestAnimationFrame } = window;
    const now = performance.now.bind(performance);
    performance.now = () => now() * world;
    Object.assign(window, {
      requestAnimationFrame: (draw: FrameRequestCallback) => requestAnimationFrame((at) => draw(at * world)),
      setTimeout: (act: TimerHandler, ms = 0, ...more: unknown[]) => setTimeout(act, ms / timers, ...more),
      setInterval: (act: TimerHandler, ms = 0, ...more: unknown[]) => setInterval(act, ms / timers, ...more),
    });
  }, times);
}
