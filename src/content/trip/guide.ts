// What errands share: the paw that shows a child who cannot read where to go, and the turns that yards take.
import type { Piece, YardSketch } from '../../rules/trip/errand';

export const PAW = 'shared/pointing-paw';
/** The paw comes after this many misses in a row. */
const PATIENCE = 2;

/** A trip's first yard starts as if the child had missed, so that the paw shows the first move. */
export const missesAtFirst = ({ leg }: YardSketch) => (leg === 0 ? PATIENCE : 0);
export const needsPaw = ({ misses }: { misses: number }) => misses >= PATIENCE;

/** It points up at the tile, from so many tiles to the `right`. */
export const pawAt = (at: number | undefined, right = 0.1): Piece[] =>
  at === undefined
    ? []
    : [{ key: 'paw', sprite: PAW, at, shift: [right, 0.85], size: 0.85, over: true, motion: 'hop' }];

/** Goes round and round the list. */
export const nth = <T>(list: readonly T[], place: number) => list[(place >>> 0) % list.length] as T;

/** The next of these for each yard, from a start that differs from trip to trip. */
export const inTurn = <T>(list: readonly T[], { seed, leg }: YardSketch) => nth(list, seed + leg);

/** Faces for whoever lives, shops or hides in a yard. */
export const CATS = [2, 3, 4, 5, 6, 7, 8].map((number) => `menu/cat-${number}`);
