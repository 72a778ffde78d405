import type { Skill } from '../../rules/questions/skill';
import { SUNNY_VILLAGE_SKILLS } from './sunny-village';

export const SKILLS: readonly Skill[] = [...SUNNY_VILLAGE_SKILLS];
