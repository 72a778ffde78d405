import { msg } from '@lingui/core/macro';
import type { ShrineId } from '../../rules/shrines/puzzle';
import type { Message } from '../../rules/words/text';

export const SHRINE_NAMES: Record<ShrineId, Message> = {
  hop: msg`Hop Stones`,
  sacks: msg`Seed Sacks`,
  gates: msg`Scarab Gates`,
  ice: msg`Ice Bridges`,
  lifts: msg`Balloon Lifts`,
};

/** By the id of the region in which each has its door. */
export const SHRINE_DOORS: Record<string, ShrineId> = {
  'sunny-village': 'hop',
  'meadow-maze': 'sacks',
  'desert-dunes': 'gates',
  'frostbite-cavern': 'ice',
  'shadow-castle': 'lifts',
};
