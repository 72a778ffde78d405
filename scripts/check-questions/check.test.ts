import { describe, expect, it } from 'vitest';
import { askEveryWay } from '../../src/rules/questions/printed';
import { LEVELS } from '../../src/rules/questions/question';
import { sampleSize } from '../../src/testing/sample-size';
import { ONLY, randomFor, SKILLS } from '../../src/testing/skills';
import { check } from './check';
import { emptyTally } from './tally';

function faultsIn(ways) {
  const tally = emptyTally();
  check(ways, tally);
  return tally.faults.map(({ question, fault }) => `${question.input.kind}: ${fault}`);
}

const other = (places, count) => places.map((place) => (place + 1) % count);

/** For each kind, the same input with another key. */
const MISKEYED = {
  choice: ({ correctIndex }) => ({ correctIndex: (correctIndex + 1) % 4 }),
  number: ({ key }) => ({ key: { math: ['1', '+', ...key.math] } }),
  chart: ({ key: [first, ...others], step }) => ({ key: [first + step, ...others] }),
  line: ({ key, lastStop }) => ({ key: (key + 1) % lastStop }),
  build: ({ toy, key, total }) => (toy === 'groups' ? { total: total + 1 } : { key: key + 1 }),
  measure: ({ key }) => ({ key: key + 1 }),
  clock: ({ key, step }) => ({ key: key + step }),
  shade: ({ key }) => ({ key: { ...key, top: key.top + 1, columns: key.columns + 1 } }),
  shape: ({ asks, key }) => ({ asks: { ...asks, sides: key.length + 1 } }),
  many: ({ right, choices }) => ({ right: other(right, choices.length) }),
  order: ({ ranks }) => ({ ranks: ranks.map((rank) => Math.max(...ranks) - rank) }),
  plot: ({ key: [[x, y], ...others] }) => ({ key: [[x + 1, y], ...others] }),
  ray: ({ closed }) => ({ closed: !closed }),
  tiles: ({ key }) => ({ key: key.slice(2) }),
};

describe.each(SKILLS)('$id', (skill) => {
  let asked;
  const sample = () =>
    (asked ??= LEVELS.flatMap((level) => {
      const random = randomFor(skill, level, 2024);
      return Array.from({ length: ONLY ? 12 : sampleSize(4, 12) }, () => askEveryWay(skill, level, random));
    }));

  it('has no fault, however it is asked', () => {
    expect(sample().flatMap(faultsIn)).toEqual([]);
  });

  it('is faulted whenever its input has another key', () => {
    for (const ways of sample().filter((_, index) => index % 4 === 0)) {
      const miskeyed = ways.map(({ input, ...question }) => ({
        ...question,
        input: { ...input, ...MISKEYED[input.kind](input) },
      }));
      const faulted = new Set(faultsIn(miskeyed).map((fault) => fault.split(':')[0]));
      expect([...faulted]).toEqual(ways.map(({ input }) => input.kind));
    }
  });
});
