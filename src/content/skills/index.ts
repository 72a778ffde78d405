import type { Skill } from '../../rules/questions/skill';
import { SHADOW_CASTLE_SKILLS } from './shadow-castle';
import { SUNNY_VILLAGE_SKILLS } from './sunny-village';

export const SKILLS: readonly Skill[] = [...SUNNY_VILLAGE_SKILLS, ...SHADOW_CASTLE_SKILLS];
