import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { FROSTBITE_CAVERN } from './frostbite-cavern';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = { regions: [SUNNY_VILLAGE, FROSTBITE_CAVERN], skills: SKILLS };
