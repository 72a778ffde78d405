import { expect, test } from 'vitest';
import { simulateDefense } from './defense';

test('bots meet every target on every map', { timeout: 120_000 }, async () => {
  const { targets } = await simulateDefense(['--runs', '8']);
  expect(targets).toHaveLength(20);
  expect(targets.filter(({ met }) => !met)).toEqual([]);
});
