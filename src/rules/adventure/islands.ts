/** Known before the islands have loaded, so that a save which was left on one can be opened and joined. */
export const ISLAND_IDS: readonly string[] = ['clockwork-harbor', 'origami-isle', 'starlight-observatory'];
export const WANDERERS_ON_ISLAND = 10;

export const isIsland = (regionId: string) => ISLAND_IDS.includes(regionId);
