import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { newGoal } from '../../rules/goals/goals';
import { openShrine } from './open-shrine';

const ways = vi.hoisted(() => []);
vi.mock('./open-game', () => ({ enterGame: () => ways.push('past'), openGame: () => ways.push('through') }));
vi.mock('../shrines/screens', () => ({ wayIn() {} }));

test.each([
  ['a plan’s goal', 'past', 'plan:rooms', undefined],
  ['a code’s goal', 'through', 'ABCD', undefined],
  ['a door in a region', 'through', 'plan:rooms', 'meadow-maze'],
])('%s leads %s the lock', async (_, way, code, region) => {
  openShrine({ player: signal({ goals: [newGoal({}, { code })] }) }, region);
  await vi.dynamicImportSettled();
  expect(ways.splice(0)).toEqual([way]);
});
