import { expect, test } from 'vitest';
import { rankScores } from './scores';

const score = (id, points, tiebreak = 0, at = 0) => ({ id, points, tiebreak, at });
const ranks = (scores, highlight) => rankScores(scores, highlight).map(({ rank, id }) => `${rank} ${id}`);
const fifteen = Array.from({ length: 15 }, (_, index) => score(`n${index + 1}`, 100 - index)).reverse();

test('more points come first, then the smaller tiebreak, then the earlier entry', () => {
  const scores = [
    score('late', 50, 3, 2),
    score('slow', 50, 4),
    score('best', 900, 9),
    score('early', 50, 3, 1),
  ];
  expect(ranks(Object.freeze(scores))).toEqual(['1 best', '2 early', '3 late', '4 slow']);
});

test('only the top ten are listed', () => {
  expect(ranks(fifteen)).toEqual(Array.from({ length: 10 }, (_, index) => `${index + 1} n${index + 1}`));
  expect(ranks([], 'n1')).toEqual([]);
});

test('the new entry is listed once, with its true rank, wherever it falls', () => {
  expect(ranks(fifteen, 'n14')).toEqual([...ranks(fifteen), '14 n14']);
  expect(ranks(fifteen, 'n10')).toEqual(ranks(fifteen));
  expect(ranks(fifteen, 'unknown')).toEqual(ranks(fifteen));
});
