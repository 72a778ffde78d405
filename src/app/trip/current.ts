import { signal } from '@preact/signals';
import type { TripJourney } from './journey';

/** The trip being played. It stands apart, so that the stage can watch it without loading the game. */
export const tripJourney = signal<TripJourney | null>(null);
