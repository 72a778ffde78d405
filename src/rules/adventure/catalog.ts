import { findById } from '../collections';
import type { Grade, Skill } from '../questions/skill';
import type { Island, Region } from '../regions/region';

/** The content that the adventure's rules are given to play with. */
export interface Catalog {
  /** The story's, in its order. */
  regions: readonly Region[];
  /** None until `loadIslands` has resolved. */
  islands(): readonly Island[];
  loadIslands(): Promise<void>;
  skills: readonly Skill[];
}

export const regionById = ({ regions, islands }: Catalog, id: string): Region =>
  findById([...regions, ...islands()], id);

/** The region that world select marks for a grade. */
export function regionForGrade({ regions }: Catalog, grade: Grade | null): Region | undefined {
  return regions.filter((region) => region.fromGrade <= (grade ?? 0)).pop();
}
