import type { Skill } from '../../rules/questions/skill';
import { FROSTBITE_CAVERN_SKILLS } from './frostbite-cavern';
import { SUNNY_VILLAGE_SKILLS } from './sunny-village';

export const SKILLS: readonly Skill[] = [...SUNNY_VILLAGE_SKILLS, ...FROSTBITE_CAVERN_SKILLS];
