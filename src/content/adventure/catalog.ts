import type { Catalog } from '../../rules/adventure/catalog';
import type { Island } from '../../rules/regions/region';
import { STORY_REGIONS } from '../regions';
import { SKILLS } from '../skills';

let islands: readonly Island[] = [];

export const CATALOG: Catalog = {
  regions: STORY_REGIONS,
  skills: SKILLS,
  islands: () => islands,
  async loadIslands() {
    islands = (await import('../islands')).ISLANDS;
  },
};
