import { signal } from '@preact/signals';
import { lazyViews } from '../kit/lazy-views';

/** What the first screen or the title has opened. */
export const cameraDialog = signal<'hand-in' | 'scan' | 'move' | null>(null);

export const CameraViews = lazyViews(() => import('./dialogs'));
