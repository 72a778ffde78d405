import { BATTLE } from './battle';
import { BOSS } from './boss';
import { CASTLE } from './castle';
import { CLOCKWORK_HARBOR } from './clockwork-harbor';
import { DEFENSE } from './defense';
import { DESERT_DUNES } from './desert-dunes';
import { FROSTBITE_CAVERN } from './frostbite-cavern';
import { MEADOW_MAZE } from './meadow-maze';
import { MENU } from './menu';
import { ORIGAMI_ISLE } from './origami-isle';
import { SHADOW_CASTLE } from './shadow-castle';
import { SHRINE } from './shrine';
import { STARLIGHT_OBSERVATORY } from './starlight-observatory';
import { SUNNY_VILLAGE } from './sunny-village';

/** A region's tune goes by the region's id. */
export const TUNES = {
  menu: MENU,
  'sunny-village': SUNNY_VILLAGE,
  'meadow-maze': MEADOW_MAZE,
  'desert-dunes': DESERT_DUNES,
  'frostbite-cavern': FROSTBITE_CAVERN,
  'shadow-castle': SHADOW_CASTLE,
  'clockwork-harbor': CLOCKWORK_HARBOR,
  'origami-isle': ORIGAMI_ISLE,
  'starlight-observatory': STARLIGHT_OBSERVATORY,
  battle: BATTLE,
  boss: BOSS,
  castle: CASTLE,
  defense: DEFENSE,
  shrine: SHRINE,
};

export type TuneName = keyof typeof TUNES;
