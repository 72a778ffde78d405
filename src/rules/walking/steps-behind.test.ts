import { expect, test } from 'vitest';
import { stepsBehind } from './steps-behind';

const at = (x: number, y: number) => ({ x, y });

test('the way back turns the leader’s corner, and grows no longer while the leader stands still', () => {
  const way = stepsBehind(at(8, 2), [at(8, 0), at(0, 0), at(0, 9)], 6);
  expect(way).toEqual([at(8, 2), at(8, 0), at(4, 0)]);
  expect(stepsBehind(at(8, 2), way, 6)).toEqual(way);
});
