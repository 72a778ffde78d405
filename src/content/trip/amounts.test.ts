// The numbers that errands show are read back from their words, as a child would read them.
import { expect, test } from 'vitest';
import type { Grade } from '../../rules/questions/skill';
import { range } from '../../rules/questions/whole-numbers';
import { createRandom } from '../../rules/random';
import { plain } from '../../rules/words/show';
import type { Text } from '../../rules/words/text';
import { cutPlanks } from './errands/bridge/planks';
import { marksFor } from './errands/crates/marks';
import { sortingFor } from './errands/ice/numbers';

const CASES = range(0, 159).map((seed) => ({ grade: (seed % 8) as Grade, seed }));

function valueOf(text: Text): number {
  const [first = '', sign, second = ''] = plain(text)
    .replaceAll(',', '')
    .split(/ (.) |\//);
  const number = (word: string) =>
    parseFloat(word.replace('−', '-')) ** ('²³'.indexOf(word.slice(-1)) + 2) / (word.endsWith('%') ? 100 : 1);
  const [a, b] = [number(first), number(second)];
  return second ? ({ '+': a + b, '−': a - b, '×': a * b }[sign ?? ''] ?? a / b) : a;
}

test('a crate is worth the same as its own plate, and as no other', () => {
  for (const { grade, seed } of CASES) {
    const marks = marksFor(grade, 4, createRandom(seed));
    expect(new Set(marks.map(({ plate }) => valueOf(plate))).size).toBe(4);
    for (const { crate, plate, worth } of marks)
      expect(crate ? valueOf(crate) : worth).toBeCloseTo(valueOf(plate));
  }
});

test('what is written on a plank is its share of what is written on the gap', () => {
  for (const { grade, seed } of CASES) {
    const { span, write, lengths } = cutPlanks(grade, seed % 7, createRandom(seed));
    for (const length of lengths)
      expect(valueOf(write(length)) / valueOf(write(span))).toBeCloseTo(length / span, 5);
  }
});

test('the ice blocks that hold a fish are just those that the task names', () => {
  const rules: Record<string, (n: number, named: number) => boolean> = {
    even: (n) => n % 2 === 0,
    odd: (n) => n % 2 === 1,
    prime: (n) => range(1, n).filter((by) => n % by === 0).length === 2,
    multiples: (n, named) => n % named === 0,
    factors: (n, named) => named % n === 0,
    greater: (n, named) => n > named,
    less: (n, named) => n < named,
  };
  for (const { grade, seed } of CASES.filter(({ grade }) => grade > 1)) {
    const { task = '', fit = [], others = [] } = sortingFor(grade, createRandom(seed)) ?? {};
    const words = plain(task).slice(0, -1).split(' ');
    const rule = words.map((word) => rules[word]).find(Boolean);
    const verdicts = [...fit, ...others].map((label) => rule?.(valueOf(label), valueOf(words.at(-1) ?? '')));
    expect(verdicts, plain(task)).toEqual([true, true, true, false, false, false]);
  }
});
