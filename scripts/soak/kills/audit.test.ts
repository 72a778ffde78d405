import { expect, test } from 'vitest';
import { someAnswer } from '../../../src/testing/children';
import { audit } from './audit';

const stored = (count, changes = {}) => ({
  answers: Array.from({ length: count }, (_, number) => someAnswer(number)),
  guesses: [],
  facts: [],
  answeredInSave: count,
  roomsInSave: 0,
  ...changes,
});
const seven = { prompt: '3 + 4 = ?', chosen: '7', warned: false, waitedMs: 5 };
const guess = { ...seven, prompt: '', chosen: '50' };

test.each([
  ['an answer that was shown and kept', [seven], stored(2)],
  ['an answer that landed before its feedback', [], stored(2)],
  ['a loss under "Not saved"', [{ ...seven, warned: true }], stored(1)],
  ['a guess that was kept', [guess], stored(1, { guesses: [50] })],
])('%s passes', (_, shown, after) => {
  expect(audit(stored(1), shown, after)).toEqual([]);
});

test.each([
  ['is lost', [seven, seven], stored(2)],
  ['is lost', [{ ...seven, chosen: '8' }], stored(2)],
  ['is lost', [guess], stored(1)],
  ['an earlier kill', [], stored(0, { answeredInSave: 1 })],
  ['only 0 got feedback', [], stored(3)],
  ['counted 1 rooms', [], stored(1, { roomsInSave: 1 })],
  ['counted 0 answers', [seven], stored(2, { answeredInSave: 1 })],
])('"%s" is reported', (fault, shown, after) => {
  expect(audit(stored(1), shown, after)).toEqual([expect.stringContaining(fault)]);
});
