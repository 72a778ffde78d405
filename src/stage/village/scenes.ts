import { visit } from '../../app/village/current';
import type { Scenes } from '../scenes';

export const SCENES: Scenes = {
  village() {
    const open = visit.value;
    return open?.cast.value ? async () => (await import('./village-scene')).prepare(open) : null;
  },
};
