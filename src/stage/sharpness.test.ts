import { expect, test } from 'vitest';
import { FrameWatch, pixelRatio } from './sharpness';

const phone = { width: 375, height: 667, device: 3, stepsDown: 0 };

test('the ratio is at most 2, at most 2 million pixels, and steps down no further than 1', () => {
  expect(pixelRatio(phone)).toBe(2);
  expect(pixelRatio({ ...phone, width: 1024, height: 768 }) ** 2 * 1024 * 768).toBeCloseTo(2_000_000);
  expect([1, 2, 3].map((stepsDown) => pixelRatio({ ...phone, stepsDown }))).toEqual([1.5, 1.125, 1]);
});

test('only lasting slowness steps it down', () => {
  const slowWhenLateEvery = (nth) => {
    const watch = new FrameWatch();
    return Array.from({ length: 300 }, (_, frame) => watch.staysSlow(frame % nth === 0 ? 33 : 16)).includes(
      true,
    );
  };
  expect([slowWhenLateEvery(10), slowWhenLateEvery(2)]).toEqual([false, true]);
});
