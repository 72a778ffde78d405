import { journey } from '../../app/adventure/start';
import { decodeSprites } from '../pictures';
import type { Prepare, Scenes } from '../scenes';
import { ExploreScene, exploreSprites } from './explore-scene';

function explore(): Prepare | null {
  const playing = journey.value;
  const place = playing?.place.value;
  if (!playing || place?.screen !== 'explore') return null;
  return async () => {
    await decodeSprites(exploreSprites(playing.game, place.walk));
    return (view) => new ExploreScene(playing.game, place.walk, view);
  };
}

export const SCENES: Scenes = { explore };
