import type { Skill } from '../../rules/questions/skill';
import { DESERT_DUNES_SKILLS } from './desert-dunes';
import { FROSTBITE_CAVERN_SKILLS } from './frostbite-cavern';
import { MEADOW_MAZE_SKILLS } from './meadow-maze';
import { SHADOW_CASTLE_SKILLS } from './shadow-castle';
import { SUNNY_VILLAGE_SKILLS } from './sunny-village';

export const TOPICS: readonly { name: string; skills: readonly Skill[] }[] = [
  { name: 'Adding and subtracting', skills: SUNNY_VILLAGE_SKILLS },
  { name: 'Multiplying', skills: MEADOW_MAZE_SKILLS },
  { name: 'Dividing', skills: DESERT_DUNES_SKILLS },
  { name: 'Fractions and decimals', skills: FROSTBITE_CAVERN_SKILLS },
  { name: 'Percents, ratios and negatives', skills: SHADOW_CASTLE_SKILLS },
];

export const SKILLS: readonly Skill[] = TOPICS.flatMap(({ skills }) => skills);
