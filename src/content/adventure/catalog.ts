import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { SHADOW_CASTLE } from './shadow-castle';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = { regions: [SUNNY_VILLAGE, SHADOW_CASTLE], skills: SKILLS };
