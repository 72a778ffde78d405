import type { Grade, Skill } from '../questions/skill';
import type { Region } from '../regions/region';

/** The content that the adventure's rules are given to play with. */
export interface Catalog {
  regions: readonly Region[];
  skills: readonly Skill[];
}

/** The region that world select marks for a grade. */
export function regionForGrade({ regions }: Catalog, grade: Grade | null): Region | undefined {
  return regions.filter((region) => region.fromGrade <= (grade ?? 0)).pop();
}
