// Runs in the page, and deals with the game's own rules.
import { LEVEL_NUMBERS } from '../../src/rules/shrines/levels';
import type { ShrineId } from '../../src/rules/shrines/puzzle';
import { randomFor, shrineCalled } from '../shrines/all';

const ROOMS_A_LEVEL = 25;

export function slowestDeal(id: ShrineId): number {
  const { puzzle } = shrineCalled(id);
  const times = LEVEL_NUMBERS.flatMap((level) => {
    const random = randomFor(id, level, 1);
    return Array.from({ length: ROOMS_A_LEVEL }, () => {
      const began = performance.now();
      puzzle.deal(level, random);
      return performance.now() - began;
    });
  });
  return Math.max(...times);
}
