import { msg } from '@lingui/core/macro';
import type { Game } from './game';

/** It saves nothing of its own: all that is in it is among the child's rewards. */
export const VILLAGE = {
  id: 'village',
  name: msg`My village`,
  folder: 'village',
  screens: ['village'],
  onStage: ['village'],
  icon: 'shared/village',
  sheets: ['village'],
  testId: 'open-village',
} as const satisfies Game;
