import { journey } from '../../app/adventure/start';
import { follower } from '../../app/friends/follower';
import { isIsland } from '../../rules/adventure/islands';
import { decodeSprites } from '../pictures';
import type { Prepare, Scenes } from '../scenes';
import { ExploreScene, exploreSprites } from './explore-scene';

function explore(): Prepare | null {
  const playing = journey.value;
  const place = playing?.place.value;
  if (!playing || place?.screen !== 'explore') return null;
  const pal = isIsland(playing.game.state.peek().region) && follower.value;
  if (pal) return async () => (await import('./followed-scene')).prepare(playing.game, place.walk, pal);
  return async () => {
    await decodeSprites(exploreSprites(playing.game, place.walk));
    return (view) => new ExploreScene(playing.game, place.walk, view);
  };
}

export const SCENES: Scenes = { explore };
