import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { DESERT_DUNES } from './desert-dunes';
import { FROSTBITE_CAVERN } from './frostbite-cavern';
import { MEADOW_MAZE } from './meadow-maze';
import { SHADOW_CASTLE } from './shadow-castle';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = {
  regions: [SUNNY_VILLAGE, MEADOW_MAZE, DESERT_DUNES, FROSTBITE_CAVERN, SHADOW_CASTLE],
  skills: SKILLS,
};
