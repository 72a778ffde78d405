// Only code that loads on demand may import this, so that the islands stay out of the first walk.
import type { Island, Region } from '../../rules/regions/region';
import type { Message } from '../../rules/words/text';
import { STORY_REGIONS } from '../regions';
import { BESTIARY } from '../regions/bestiary';
import { CLOCKWORK_HARBOR } from './clockwork-harbor';
import { ORIGAMI_ISLE } from './origami-isle';
import { STARLIGHT_OBSERVATORY } from './starlight-observatory';

/** In the order of `ISLAND_IDS`. */
export const ISLANDS: readonly Island[] = [CLOCKWORK_HARBOR, ORIGAMI_ISLE, STARLIGHT_OBSERVATORY];

/** Every region, with its enemies, friends and look: the cast that all games share. */
export const REGIONS: readonly Region[] = [...STORY_REGIONS, ...ISLANDS];

/** What the bestiary says of any enemy. */
export const bestiaryLine = (enemyId: string): Message | undefined =>
  [BESTIARY, ...ISLANDS.map(({ bestiary }) => bestiary)].find((lines) => enemyId in lines)?.[enemyId];
