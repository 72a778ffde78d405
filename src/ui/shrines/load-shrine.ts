import type { FunctionComponent } from 'preact';
import type { Shrine } from '../../app/shrines/level-play';
import { IDEAS } from '../../content/shrines/topics';
import { loadSheet } from '../../platform/sprites';
import type { Puzzle, ShrineId } from '../../rules/shrines/puzzle';
import type { RoomProps } from './room-props';

export interface LoadedShrine extends Shrine {
  Room: FunctionComponent<RoomProps>;
}

const PUZZLES = import.meta.glob<Puzzle>('../../rules/shrines/*/index.ts', { import: 'PUZZLE' });
const ROOMS = import.meta.glob<LoadedShrine['Room']>('./*/room.tsx', { import: 'Room' });

/** Its rules, its room and its pictures. */
export async function loadShrine(id: ShrineId): Promise<LoadedShrine> {
  const [puzzle, Room] = await Promise.all([
    PUZZLES[`../../rules/shrines/${id}/index.ts`]?.(),
    ROOMS[`./${id}/room.tsx`]?.(),
    ...['shared', 'shrines', `shrine-${id}`].map(loadSheet),
  ]);
  if (!puzzle || !Room) throw new Error(`There is no shrine called ${id}.`);
  return { id, puzzle, Room, ideas: IDEAS[id] };
}
