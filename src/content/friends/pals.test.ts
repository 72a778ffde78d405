import { expect, test } from 'vitest';
import { rewardsOf } from '../../rules/rewards/rewards';
import { REGIONS } from '../islands';
import { followerOf, PALS, residentsOf } from './pals';

test.each(REGIONS)('$id offers five friends, with all three powers among them', ({ wanderers, boss }) => {
  const pals = [...new Set(wanderers), boss].map(({ id }) => PALS.get(id)[0]);
  expect([pals.length, new Set(pals.map(({ power }) => power)).size]).toEqual([5, 3]);
});

test('the follower is not also at home, and a friend whom this version does not know is passed over', () => {
  const friends = { 'plus-piglet': 1, boxfish: 3, stranger: 2 };
  const rewards = { ...rewardsOf({ earned: {}, arranged: {} }), friends, follower: 'boxfish' };
  expect(followerOf(rewards)).toMatchObject({ id: 'boxfish', stage: 3, trim: 'friends/stage-3' });
  expect(residentsOf(rewards).map(({ id }) => id)).toEqual(['plus-piglet']);
  expect(followerOf({ ...rewards, follower: 'stranger' })).toBeUndefined();
});
