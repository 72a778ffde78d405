import type { BrowserContext } from '@playwright/test';
import { hurry } from '../../scripts/soak/hurry';

/** What a test may ask of its browser. Each costs work, so none is on unless the test is about it. */
export interface Extras {
  /** Whether the browser has service workers, and so stores the whole game. */
  installs: boolean;
  /** Whether the browser can make tunes. Other sounds always play. */
  music: boolean;
  /** Whether canvases get their pixels. The game makes all of its calls to them either way. */
  paints: boolean;
  /** How many times as fast Mimi walks and a round is fought. Timers keep their pace. */
  worldSpeed: number;
}

/** In the page. With no GPU, drawing is most of a test's work, and the game moves by time and not by frames. */
function drawTwentyFramesASecond(): void {
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 50);
  window.cancelAnimationFrame = (frame) => clearTimeout(frame);
}

/** In the page. Only what is drawn in order to be read, as a camera's picture is, gets its pixels. */
export function paintNothing(): void {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...picture) {
    if (this.getContextAttributes().willReadFrequently) drawImage.apply(this, picture);
  };
  for (const call of ['fill', 'stroke', 'fillRect', 'clearRect', 'fillText', 'strokeText'])
    CanvasRenderingContext2D.prototype[call] = () => {};
}

export async function economize(
  context: BrowserContext,
  { installs, music, paints, worldSpeed }: Extras,
): Promise<void> {
  if (!installs)
    await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  if (!music) await context.addInitScript(() => Reflect.deleteProperty(window, 'AudioBuffer'));
  if (!paints) await context.addInitScript(paintNothing);
  if (worldSpeed === 1) await context.addInitScript(drawTwentyFramesASecond);
  else await hurry(context, { world: worldSpeed, timers: 1 });
}
