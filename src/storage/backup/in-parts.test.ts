import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { someAnswer, someChild } from '../../testing/children';
import { collect, fileOf, openText } from '../testing/backups';
import { jsonIn, linesIn, textInParts } from './in-parts';

const inParts = (text, bytes) => textInParts(new Blob([text]), bytes);
const sizes = fc.integer({ min: 1, max: 40 });

afterEach(() => vi.restoreAllMocks());

test('lines are whole, wherever the parts end', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom(...'aé小😺') }), { minLength: 1 });
  const property = fc.asyncProperty(lines, sizes, async (written, bytes) => {
    expect(await collect(linesIn(inParts(written.join('\n'), bytes)))).toEqual(written);
  });
  return fc.assert(property, { seed: 1, numRuns: 30 });
});

test('JSON reads as JSON.parse reads it, and is refused when cut short', () => {
  const words = fc.string({ unit: fc.constantFrom(...'"\\[]{}é') });
  const values = fc.array(fc.oneof(words, fc.array(words), fc.jsonValue({ maxDepth: 3 })), { maxLength: 4 });
  const property = fc.asyncProperty(values, words, fc.nat(2), sizes, async (list, key, indent, bytes) => {
    const text = JSON.stringify({ data: { [key]: list }, list }, null, indent);
    expect(await jsonIn(inParts(text, bytes))).toEqual(JSON.parse(text));
    await expect(jsonIn(inParts(text.slice(0, -bytes)))).rejects.toThrow(SyntaxError);
  });
  return fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['as it was made', (text) => text],
  ['on one line', (text) => text.replaceAll('\n', '')],
])('a large backup %s is never read or parsed at once', async (_, layOut) => {
  const answers = Array.from({ length: 2000 }, (_, at) => someAnswer(at));
  const text = layOut(fileOf([...'abcdef'].map((name) => someChild({ name, answers }))));
  const [slice, parse] = [vi.spyOn(Blob.prototype, 'slice'), vi.spyOn(JSON, 'parse')];
  expect((await openText(text)).holds.answers).toBe(12_000);
  const read = slice.mock.results.map(({ value }) => value.size);
  expect(read.reduce((sum, size) => sum + size)).toBeGreaterThanOrEqual(text.length);
  expect(Math.max(...read, ...parse.mock.calls.map(([json]) => json.length))).toBeLessThan(text.length / 2);
});
