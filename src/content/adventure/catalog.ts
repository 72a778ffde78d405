import type { Catalog } from '../../rules/adventure/catalog';
import { SKILLS } from '../skills';
import { SUNNY_VILLAGE } from './sunny-village';

export const CATALOG: Catalog = { regions: [SUNNY_VILLAGE], skills: SKILLS };
