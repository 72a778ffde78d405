import type { Skill } from '../../rules/questions/skill';
import { DESERT_DUNES_SKILLS } from './desert-dunes';
import { FROSTBITE_CAVERN_SKILLS } from './frostbite-cavern';
import { MEADOW_MAZE_SKILLS } from './meadow-maze';
import { SHADOW_CASTLE_SKILLS } from './shadow-castle';
import { SUNNY_VILLAGE_SKILLS } from './sunny-village';

export const SKILLS: readonly Skill[] = [
  ...SUNNY_VILLAGE_SKILLS,
  ...MEADOW_MAZE_SKILLS,
  ...DESERT_DUNES_SKILLS,
  ...FROSTBITE_CAVERN_SKILLS,
  ...SHADOW_CASTLE_SKILLS,
];
