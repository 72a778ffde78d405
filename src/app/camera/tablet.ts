// The little that the first screen and the title need to know.
import { signal } from '@preact/signals';
import { deviceStore } from '../../storage/device';
import { roster } from '../players/roster';

export const tabletNumber = signal(Number(deviceStore.get('number')) || null);

export const isInClass = () =>
  Object.keys(roster.value?.settings ?? {}).some((key) => key.startsWith('secret:'));

/** What a child has opened there. */
export const cameraDialog = signal<'hand-in' | 'scan' | 'move' | null>(null);
