import type { Region } from '../../rules/regions/region';

type Drawing = Pick<Region, 'drawMap'>;

/** For a region whose map stays out of the first walk. */
export function mapOnDemand(fetch: () => Promise<Drawing>): Pick<Region, 'drawMap' | 'loadMap'> {
  let loaded: Drawing | undefined;
  return {
    async loadMap() {
      loaded ??= await fetch();
    },
    drawMap(random) {
      if (!loaded) throw new Error('A map was drawn before it was loaded.');
      return loaded.drawMap(random);
    },
  };
}
