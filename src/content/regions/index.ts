import type { Region } from '../../rules/regions/region';
import { DESERT_DUNES } from './desert-dunes';
import { FROSTBITE_CAVERN } from './frostbite-cavern';
import { MEADOW_MAZE } from './meadow-maze';
import { SHADOW_CASTLE } from './shadow-castle';
import { SUNNY_VILLAGE } from './sunny-village';

/** The five of the story, in its order. */
export const STORY_REGIONS: readonly Region[] = [
  SUNNY_VILLAGE,
  MEADOW_MAZE,
  DESERT_DUNES,
  FROSTBITE_CAVERN,
  SHADOW_CASTLE,
];
