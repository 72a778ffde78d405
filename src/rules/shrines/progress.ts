// What a child has done in the shrines, and how two saves of it become one.
import type { Progress } from '../saves/progress';
import { SHRINE_IDS, type ShrineId } from './puzzle';

/** This many lit lanterns pass a level. */
export const LANTERNS = 4;

export interface LevelProgress {
  /** The best so far. It is 0 until the level has been passed. */
  stars: number;
  /** Rooms that were tried here. Each gives the next its seed. */
  rooms: number;
  /** The rest is the try that is under way. */
  lanterns: number;
  misses: number;
  missesRunning: number;
}

export interface ShrineProgress {
  /** By the level's number. */
  levels: Record<string, LevelProgress>;
  /** The first level of each idea whose lesson has been solved. */
  taught: number[];
  /** Where the child plays on. */
  level: number;
}

export type Shrines = Partial<Record<ShrineId, ShrineProgress>>;

export function total(shrines: Shrines, of: 'stars' | 'rooms'): number {
  const levels = Object.values(shrines).flatMap((shrine) => Object.values(shrine.levels));
  return levels.reduce((sum, level) => sum + level[of], 0);
}

/** The try that has come further goes on. */
function joinLevels(a: LevelProgress, b: LevelProgress): LevelProgress {
  const lead = a.lanterns - b.lanterns || a.rooms - b.rooms || b.misses - a.misses;
  return { ...(lead < 0 ? b : a), stars: Math.max(a.stars, b.stars), rooms: Math.max(a.rooms, b.rooms) };
}

function joinShrines(a: ShrineProgress, b: ShrineProgress): ShrineProgress {
  const levels = { ...a.levels };
  for (const [number, theirs] of Object.entries(b.levels))
    levels[number] = joinLevels(levels[number] ?? theirs, theirs);
  return { ...a, levels, taught: [...new Set([...a.taught, ...b.taught])] };
}

export const SHRINES_PROGRESS: Progress<Shrines> = {
  play: (shrines) => [total(shrines, 'rooms')],
  join(shrines, other) {
    const joined = { ...shrines };
    for (const id of SHRINE_IDS) {
      const theirs = other[id];
      if (theirs) joined[id] = joinShrines(shrines[id] ?? theirs, theirs);
    }
    return joined;
  },
  outlastsGames: true,
};
