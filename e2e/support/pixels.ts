import type { Locator } from '@playwright/test';

/** A canvas's different colors as ABGR numbers, its corner's first. Chrome warns when one is read twice, so this reads a copy. */
export const colorsOn = (canvas: Locator): Promise<number[]> =>
  canvas.evaluate((source: HTMLCanvasElement) => {
    const { width, height } = source;
    if (width === 0 || height === 0) return [];
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(source, 0, 0);
    return [...new Set(new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer))];
  });
