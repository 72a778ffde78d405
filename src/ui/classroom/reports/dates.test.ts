import '../../../app/testing/page';
import { expect, test } from 'vitest';
import { coverage } from './dates';

test('days with nothing but check-ups or Sprints are not said to have no answers', () => {
  expect([true, false].map((worked) => coverage(0, [], new Set(), worked))).toEqual([
    'Only check-ups or Sprints on these days.',
    'No answers on these days.',
  ]);
});
