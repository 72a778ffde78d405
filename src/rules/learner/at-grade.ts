import type { Skill } from '../questions/skill';
import { chanceOfSuccess } from './ability';
import { isProficient } from './mastery';
import { pathOf } from './path';
import type { Circumstances } from './shortlist';

/** With a lower chance than this at a skill's first level, a child needs easier ones beside it. */
const READY = 0.7;

/**
 * Of skills from every grade, those of the child's own, within the ceiling. The next grade's join them once they are
 * learned, and lower grades' for as long as all are too hard.
 */
export function skillsAtGrade(
  { learner, skills, ceiling }: Omit<Circumstances, 'source'>,
  ids: readonly string[],
): Skill[] {
  const path = pathOf(learner, skills, ceiling);
  const allowed = skills.filter(({ id, grade }) => ids.includes(id) && grade <= path.ceiling);
  const own = Math.max(0, Math.min(learner.grade ?? path.grade, path.grade));
  const between = (low: number, high: number) => allowed.filter(({ grade }) => grade >= low && grade <= high);

  let [low, high] = [own, own];
  const isReady = (skill: Skill) => chanceOfSuccess(learner, skill, 1) >= READY;
  while (low > 0 && !between(low, own).some(isReady)) low--;
  const isLearned = ({ id }: Skill) => isProficient(learner, id);
  while (allowed.some(({ grade }) => grade > high) && between(high, high).every(isLearned)) high++;
  return between(low, high);
}
