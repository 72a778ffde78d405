import type { Catalog } from '../../rules/defense/catalog';
import { DEFENDERS } from './defenders';
import { MAPS } from './maps';
import { waveFor } from './waves';

export const CATALOG: Catalog = { maps: MAPS, defenders: DEFENDERS, waveFor };
