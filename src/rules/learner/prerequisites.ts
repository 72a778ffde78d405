import type { Skill } from '../questions/skill';
import { abilityIn } from './ability';
import type { Learner } from './learner';

/** School years above a skill's first level at which a child is taken to know it without being asked. */
const OUTGROWN = 1;
/** School years below the child's overall ability at which a skill is a weak spot. */
const WEAK_SPOT = 0.3;

const indexes = new WeakMap<readonly Skill[], Map<string, Skill>>();

export function prerequisitesOf(skill: Skill, skills: readonly Skill[]): Skill[] {
  const byId = indexes.get(skills) ?? new Map(skills.map((each) => [each.id, each]));
  indexes.set(skills, byId);
  return skill.prerequisites.map((id) => byId.get(id)).filter((found) => found !== undefined);
}

export function isWeakSpot(learner: Learner, { id }: Skill): boolean {
  const progress = learner.skills.get(id);
  return progress?.standing.mastery === 'learning' && progress.edge < -WEAK_SPOT;
}

export const hasOutgrown = (learner: Learner, { id, levels }: Skill): boolean =>
  abilityIn(learner, id) >= levels[1].difficulty + OUTGROWN;

/** The child has yet to meet it, or is struggling with it. */
export const isLacking = (learner: Learner, needed: Skill): boolean =>
  !hasOutgrown(learner, needed) && (!learner.skills.has(needed.id) || isWeakSpot(learner, needed));

export const lacksPrerequisite = (learner: Learner, skill: Skill, skills: readonly Skill[]): boolean =>
  prerequisitesOf(skill, skills).some((needed) => isLacking(learner, needed));
