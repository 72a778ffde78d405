import { follower } from '../../app/friends/follower';
import { tripJourney } from '../../app/trip/current';
import type { Prepare, Scenes } from '../scenes';

function trip(): Prepare | null {
  const journey = tripJourney.value;
  const pal = follower.value;
  return journey && (async () => (await import('./trip-scene')).prepare(journey, pal));
}

export const SCENES: Scenes = { trip };
