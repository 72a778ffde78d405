import { tripJourney } from '../../app/trip/current';
import type { Prepare, Scenes } from '../scenes';

function trip(): Prepare | null {
  const journey = tripJourney.value;
  return journey && (async () => (await import('./trip-scene')).prepare(journey));
}

export const SCENES: Scenes = { trip };
