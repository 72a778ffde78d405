import { signal } from '@preact/signals';
import { deviceNotes } from '../../storage/device';

/** When a forgotten PIN clears, or 0. It is all that the first screen knows of the PIN. */
export const pinClearsAt = signal(Number(deviceNotes.get('pin-clears-at')) || 0);
