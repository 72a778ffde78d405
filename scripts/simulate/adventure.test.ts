import { expect, test } from 'vitest';
import { simulateAdventure } from './adventure';

test('a small sample of bots walks and fights to the end within every target', () => {
  const { targets } = simulateAdventure(['--bots', '12']);
  expect(targets).toHaveLength(9);
  expect(targets.filter(({ met }) => !met)).toEqual([]);
});
