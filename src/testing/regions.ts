// Loads the islands and every region's map, for tests and commands.
import { CATALOG } from '../content/adventure/catalog';

await CATALOG.loadIslands();
for (const region of [...CATALOG.regions, ...CATALOG.islands()]) await region.loadMap?.();
