import { mergeGoals } from '../classroom/goals';
import { later } from '../latest';
import { mergeCarried } from '../learner/carried';
import type { Player } from './player';

const profileOf = ({ name, cat, grade, profileChangedAt }: Player) => ({
  name,
  cat,
  grade,
  profileChangedAt,
});
const settingsOf = ({ settings, changedAt }: Player) => ({ settings, changedAt });
const union = (...lists: string[][]) => [...new Set(lists.flat())].sort();

/** Every id that a child has had, on any tablet. */
export const idsOf = ({ id, otherIds }: Player) => [id, ...otherIds];

/**
 * Two copies of one child as one, the same in any order. Profile, settings and the teacher's settings each keep
 * their latest change, so a child who turns the sound down does not undo a teacher's work on another tablet.
 */
export function mergePlayers(a: Player, b: Player): Player {
  const [id = a.id, ...otherIds] = union(idsOf(a), idsOf(b));
  return {
    id,
    otherIds,
    createdAt: Math.min(a.createdAt, b.createdAt),
    ...later(profileOf(a), profileOf(b), (copy) => copy.profileChangedAt),
    ...later(settingsOf(a), settingsOf(b), (copy) => copy.changedAt),
    teacher: later(a.teacher, b.teacher, (copy) => copy.changedAt),
    clearedScores: union(a.clearedScores, b.clearedScores),
    goals: mergeGoals(a.goals, b.goals),
    carriedLevels: mergeCarried(a.carriedLevels, b.carriedLevels),
  };
}
