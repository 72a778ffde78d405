import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { MEADOW_MAZE } from './meadow-maze';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = { regions: [SUNNY_VILLAGE, MEADOW_MAZE], skills: SKILLS };
