import { signal } from '@preact/signals';
import type { Visit } from './visit';

/** The stage reads this from the start, so it stands apart from the village's own code. */
export const visit = signal<Visit | null>(null);
