import type { Catalog } from '../../rules/adventure/catalog';
import { STORY_REGIONS } from '../regions';
import { SKILLS } from '../skills';

export const CATALOG: Catalog = { regions: STORY_REGIONS, skills: SKILLS };
