import { signal } from '@preact/signals';
import type { Match } from './match';

/** The run that is on screen. It stands apart so that the stage can watch it without loading the game. */
export const match = signal<Match | null>(null);
