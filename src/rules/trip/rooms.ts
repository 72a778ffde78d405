import { assignedShrine, type Assignment } from '../goals/assignment';
import { createRandom } from '../random';
import { SHRINE_IDS, type Idea, type ShrineId } from '../shrines/puzzle';
import type { Trip } from './today';

/** The shrine that is assigned, or one that teaches the child's grade, or else one that comes nearest to it. */
export function shrineFor(
  { seed, grade }: Trip,
  ideas: Record<ShrineId, readonly Idea[]>,
  goal?: Assignment,
): ShrineId {
  const assigned = goal && assignedShrine(goal);
  if (assigned) return assigned.id;
  const off = (id: ShrineId) => Math.min(...ideas[id].map((idea) => Math.abs(idea.grade - grade)));
  const nearest = Math.min(...SHRINE_IDS.map(off));
  return createRandom(seed + 1).pick(SHRINE_IDS.filter((id) => off(id) === nearest));
}
