import type { Beep } from '../music/beep';
import type { ForSale } from '../rewards/changes';
import type { Message } from '../words/text';

export const SHELVES = ['garden', 'paths', 'homes', 'play', 'treats', 'wonders'] as const;
export type Shelf = (typeof SHELVES)[number];

/** What a thing does when Mimi comes by. Any of these go together. */
export interface Reaction<Sound = never> {
  /** A second picture of the same size, shown while she is near. */
  sprite?: string;
  /** `spin` turns it about its upright axis, and `sway` rocks it on its foot. */
  move?: 'bounce' | 'spin' | 'sway' | 'shake' | 'grow' | 'float';
  /** `true` for sparkles, or a small sprite, of which a few fly up. */
  sparkle?: true | string;
  sound?: Sound | readonly Beep[];
  /** A few words, which are shown and read aloud. */
  words?: Message;
}

/** Something to buy and place in the village. */
export interface Thing<Sound = string> extends ForSale {
  name: Message;
  shelf: Shelf;
  /** Scenery at 80 px to a tile. A standing thing's foot is at the bottom of its footprint, and a flat one fills it. */
  sprite: string;
  /** Tiles across and down, 3 at most. */
  footprint: readonly [across: number, down: number];
  /** Mimi walks over `ground`, and a `standing` thing may be put on it. */
  layer: 'ground' | 'standing';
  /** How many pieces one purchase gives, for paths and fences. It may grow, and never shrinks. */
  pieces?: number;
  reaction?: Reaction<Sound>;
}
