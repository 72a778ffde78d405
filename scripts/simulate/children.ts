// Simulated children. None of them answers by the learner model's own curve.
import { LEVELS, type Level } from '../../src/rules/questions/question';
import type { Skill } from '../../src/rules/questions/skill';
import type { Random } from '../../src/rules/random';

export const CHILD_TYPES = ['logistic', 'all-or-nothing', 'careless', 'uneven'] as const;
export type ChildType = (typeof CHILD_TYPES)[number];

export const CHOICES = 4;

/** The child's true chance of a right answer among four choices. */
export type Child = (skill: Skill, level: Level) => number;

/** Standard deviations, in school years. */
const DIFFICULTY_ERROR = 0.3;
const UNEVENNESS = 0.8;
/** Where ability equals difficulty, knowing 11 in 15 and guessing the rest gives four in five right. */
const ODDS_AT_OWN_LEVEL = 11 / 4;

const between = (random: Random, low: number, high: number) => low + random.next() * (high - low);

/** Box and Muller's method. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

/** The true chance of a right answer at an ability in school years, where a guess is right with the chance `luck`. */
export type Mind = (skill: Skill, level: Level, ability: number, luck: number) => number;

export function createMind(type: ChildType, skills: readonly Skill[], random: Random): Mind {
  const slope = between(random, 0.9, 2.5);
  const slips = type === 'careless' ? between(random, 0.08, 0.15) : 0;

  const difficultiesIn = (skill: Skill) => {
    const talent = type === 'uneven' ? UNEVENNESS * normal(random) : 0;
    return LEVELS.map((level) => skill.levels[level].difficulty + DIFFICULTY_ERROR * normal(random) - talent);
  };
  const difficulties = new Map(skills.map((skill) => [skill, difficultiesIn(skill)]));

  return (skill, level, ability, luck) => {
    const margin = ability - (difficulties.get(skill)?.[level - 1] ?? Infinity);
    const knows =
      type === 'all-or-nothing'
        ? Number(margin >= 0)
        : 1 / (1 + Math.exp(-slope * margin) / ODDS_AT_OWN_LEVEL);
    return (1 - slips) * (knows + (1 - knows) * luck);
  };
}

/** One who neither learns nor forgets. `ability` is in school years. */
export function createChild(
  type: ChildType,
  ability: number,
  skills: readonly Skill[],
  random: Random,
): Child {
  const mind = createMind(type, skills, random);
  return (skill, level) => mind(skill, level, ability, 1 / CHOICES);
}
