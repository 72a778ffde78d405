import type { Skill } from '../questions/skill';
import { abilityIn } from './ability';
import type { Learner } from './learner';

/** School years above a skill's first level at which a child is taken to know it without being asked. */
const OUTGROWN = 1;
/** School years below the child's overall ability at which a skill is a weak spot. */
const WEAK_SPOT = 0.3;

/** Whether a skill rests on one that the child has yet to meet, or is struggling with. */
export function lacksPrerequisite(learner: Learner, skill: Skill, skills: readonly Skill[]): boolean {
  return skill.prerequisites.some((id) => {
    const prerequisite = skills.find((other) => other.id === id);
    if (!prerequisite || abilityIn(learner, id) >= prerequisite.levels[1].difficulty + OUTGROWN) return false;
    const progress = learner.skills.get(id);
    return !progress || (progress.standing.mastery === 'learning' && progress.edge < -WEAK_SPOT);
  });
}
