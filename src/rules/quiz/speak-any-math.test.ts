import fc from 'fast-check';
import { expect, it } from 'vitest';
import { speakAnyMath } from './speak-any-math';

it('puts signs and fractions in words', () => {
  expect(speakAnyMath('What is 12 ÷ 4?')).toBe('What is twelve divided by four?');
  expect(speakAnyMath('3/4')).toBe('three fourths');
});

it.each(['What happened in 1066?', 'On 7/4/1776', 'What is 1/2 of £8?'])('leaves "%s" alone', (text) => {
  expect(speakAnyMath(text)).toBe(text);
});

it('reads whatever a teacher types', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0012345/.,×÷−²?=$% ab'), maxLength: 30 });
  fc.assert(
    fc.property(typed, (text) => void expect(speakAnyMath(text)).not.toMatch(/undefined|NaN/)),
    { seed: 1, numRuns: 3000 },
  );
});
