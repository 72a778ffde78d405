import { msg } from '@lingui/core/macro';
import type { Game } from './game';

/** It saves nothing of its own: each child's answers are in their learning record. */
export const TOGETHER = {
  id: 'together',
  name: msg`Together`,
  folder: 'together',
  screens: ['together'],
  icon: 'menu/players',
  sheets: ['together'],
} as const satisfies Game;
