import { CATALOG } from '../../content/adventure/catalog';
import { regionById } from '../../rules/adventure/catalog';
import { isIsland } from '../../rules/adventure/islands';
import { enterWhenLoaded } from '../loading/enter-when-loaded';

/** Every way into a region goes through here. It acts once the map can be drawn, unless the child has left meanwhile. */
export function withMap(regionId: string, act: () => void): void {
  const loadMap = () => regionById(CATALOG, regionId).loadMap?.();
  const loading = isIsland(regionId) ? CATALOG.loadIslands().then(loadMap) : loadMap();
  if (loading) enterWhenLoaded(loading, act);
  else act();
}
