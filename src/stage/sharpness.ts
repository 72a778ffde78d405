const MOST_PIXELS = 2_000_000;
const STEP_DOWN = 0.75;

interface Screen {
  width: number;
  height: number;
  device: number;
  stepsDown: number;
}

/** Canvas pixels to a CSS pixel. Stepping down stops at 1. */
export function pixelRatio({ width, height, device, stepsDown }: Screen): number {
  const affordable = Math.sqrt(MOST_PIXELS / (width * height));
  const best = Math.min(device, 2, affordable);
  return Math.max(Math.min(1, best), best * STEP_DOWN ** stepsDown);
}

const WINDOW_FRAMES = 90;
const SLOW_FRAME_MS = 1000 / 50;
/** A quarter of frames late is 48 fps on a 60 Hz screen. */
const SLOW_SHARE = 0.25;

/** Tells lasting slowness from the odd long frame. */
export class FrameWatch {
  private late: boolean[] = [];

  staysSlow(frameMs: number): boolean {
    this.late.push(frameMs > SLOW_FRAME_MS);
    if (this.late.length <= WINDOW_FRAMES) return false;
    this.late.shift();
    return this.late.filter(Boolean).length > WINDOW_FRAMES * SLOW_SHARE;
  }

  reset(): void {
    this.late = [];
  }
}
