// A setup file for Vitest. It gives every property test a new seed and more runs, and counts the cases.
import { beforeEach, vi } from 'vitest';

const tally = vi.hoisted(() => ({ cases: 0 }));

vi.mock('fast-check', async (importOriginal) => {
  const { default: fc } = await importOriginal<typeof import('fast-check')>();
  const assert = (property: Parameters<typeof fc.assert>[0], { seed = 0, numRuns = 100, ...more } = {}) => {
    const runs = numRuns * Number(process.env.SOAK_TIMES);
    tally.cases += runs;
    return fc.assert(property, { ...more, seed: seed + 1000 * Number(process.env.SOAK_SEED), numRuns: runs });
  };
  return { default: { ...fc, assert } };
});

beforeEach(({ task }) => {
  tally.cases = 0;
  return () => void Object.assign(task.meta, tally);
});
