import type { Shelf } from '../../../rules/village/thing';
import type { Thing } from '../thing';

/** A thing as its shelf lists it. Unless it says otherwise, it stands on one tile. */
interface Listing
  extends Pick<Thing, 'id' | 'name' | 'price' | 'pieces'>, Partial<Pick<Thing, 'footprint' | 'layer'>> {
  reaction?: Omit<NonNullable<Thing['reaction']>, 'sprite'> & {
    /** It has a second picture, `ID-near`. */
    changes?: true;
  };
}

export const stock = (shelf: Shelf, listings: readonly Listing[]): Thing[] =>
  listings.map(({ reaction, ...listing }) => {
    const sprite = `things/${listing.id}`;
    const thing: Thing = { shelf, sprite, footprint: [1, 1], layer: 'standing', ...listing };
    if (!reaction) return thing;
    const { changes, ...effects } = reaction;
    return { ...thing, reaction: changes ? { ...effects, sprite: `${sprite}-near` } : effects };
  });
