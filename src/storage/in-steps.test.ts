import { afterEach, expect, test, vi } from 'vitest';
import { mapInSteps } from './in-steps';

afterEach(() => vi.restoreAllMocks());

test.each([
  [1, 4],
  [15, 2],
  [100, 1],
])('with items of %i ms, %i of four are done before the first break', async (ms, atOnce) => {
  let done = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => done * ms);
  const mapping = mapInSteps([...'abcd'], (letter) => letter + done++);
  // Promises alone give the page no turn.
  for (let turn = 0; turn < 100; turn++) await null;
  expect(done).toBe(atOnce);
  expect(await mapping).toEqual(['a0', 'b1', 'c2', 'd3']);
});
