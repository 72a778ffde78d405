import { createRandom } from '../random';
import type { TileMap } from '../walking/tile-map';
import { createWorld, type World } from '../walking/world';
import type { Adventure } from './adventure';
import type { Region } from '../regions/region';
import { currentRun } from './progress';

export function mapOf(adventure: Adventure, region: Region): TileMap {
  return region.drawMap(createRandom(adventure.seed));
}

/** The region as Mimi left it, without the enemies that she has beaten. */
export function worldOf(adventure: Adventure, map: TileMap): World {
  const { position, random } = adventure;
  return createWorld(map, { position, random, gone: currentRun(adventure).beaten });
}
