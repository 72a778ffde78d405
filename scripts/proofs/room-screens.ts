import type { ShrineId } from '../../src/rules/shrines/puzzle';

export const ROOM_STATES = ['lesson', 'planning', 'half', 'planned', 'right', 'wrong'] as const;

export interface RoomScreen {
  caption: string;
  id: ShrineId;
  level: number;
  state: (typeof ROOM_STATES)[number];
  seed: number;
}
