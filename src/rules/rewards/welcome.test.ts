import { expect, test } from 'vitest';
import { THINGS } from '../../content/village/things';
import { blankCard, mergeCards } from '../players/card';
import { buy, findShells, welcome } from './changes';
import { rewardsOf } from './rewards';

const after = (card, ...changes) => changes.reduce((sum, change) => mergeCards(sum, change(sum)), card);
const [cheapest] = [...THINGS].sort((a, b) => a.price - b.price);

test('a child with nothing can buy the cheapest thing, and is welcomed only once', () => {
  const [here, there] = [
    after(blankCard('child'), welcome, buy(cheapest)),
    after(blankCard('child'), welcome),
  ];
  const { bought, shells } = rewardsOf(after(mergeCards(here, there), welcome));
  expect([[...bought], shells]).toEqual([[cheapest.id], 0]);
});

test('a child who can afford something is given nothing', () => {
  expect(rewardsOf(after(blankCard('child'), findShells('trip', 10), welcome)).shells).toBe(10);
});
