import { defineSkill, drawPair, type Level, type Random, say } from '../../../rules/questions/kit';
import { factMistakes, workOutFact } from '../methods/times-facts';

const FIRST_TABLES = [2, 5, 10];

/** Every fact has one level: the 2s, 5s and 10s up to ten, then other facts with an easy factor, then the rest. */
function levelOf(a: number, b: number): Level {
  if (Math.max(a, b) <= 10 && [a, b].some((factor) => FIRST_TABLES.includes(factor))) return 1;
  return [a, b].some((factor) => factor <= 5 || factor === 10) ? 2 : 3;
}

/** The fact that is wanted, either way round, or else any fact of the level. */
function drawFactors(level: Level, random: Random, fact = ''): [number, number] {
  const [a = NaN, b = NaN] = fact.split('x').map(Number);
  if ([a, b].every((factor) => Number.isInteger(factor) && factor >= 2 && factor <= 12)) {
    return random.chance(0.5) ? [a, b] : [b, a];
  }
  return drawPair(random, [2, 12], [2, 12], (x, y) => levelOf(x, y) === level);
}

export const timesTables = defineSkill({
  id: 'times-tables',
  name: 'Times tables',
  grade: 3,
  standard: '3.OA.C.7',
  prerequisites: ['equal-groups'],
  levels: {
    1: { difficulty: 2.5, leadIn: 0 },
    2: { difficulty: 3.1, leadIn: 0 },
    3: { difficulty: 3.7, leadIn: 0 },
  },
  draft(level, random, fact) {
    const [a, b] = drawFactors(level, random, fact);
    return {
      prompt: say`${a} × ${b} = ?`,
      answer: a * b,
      mistakes: factMistakes(a, b),
      min: 1,
      step: a % 5 === 0 || b % 5 === 0 ? 5 : 1,
      fact: `${Math.min(a, b)}x${Math.max(a, b)}`,
      ...workOutFact(a, b),
    };
  },
});
