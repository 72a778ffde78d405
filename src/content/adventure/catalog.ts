import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { DESERT_DUNES } from './desert-dunes';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = { regions: [SUNNY_VILLAGE, DESERT_DUNES], skills: SKILLS };
