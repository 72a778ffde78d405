import { CATALOG } from '../../content/adventure/catalog';
import { findById } from '../../rules/collections';
import { enterWhenLoaded } from '../loading/enter-when-loaded';

/** Every way into a region goes through here. It acts once the map can be drawn, unless the child has left meanwhile. */
export function withMap(regionId: string, act: () => void): void {
  const loading = findById(CATALOG.regions, regionId).loadMap?.();
  if (loading) enterWhenLoaded(loading, act);
  else act();
}
