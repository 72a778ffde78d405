import type { Fighter, Stars } from '../battle/battle';
import type { Point } from '../walking/tile-map';

export const STARTING_LIVES = 9;
export const WINS_FOR_DOOR = 8;

/** One pass through a region. Hard Mode has its own. */
export interface Run {
  /** Places in the region's list of wanderers. */
  beaten: number[];
  /** Wins toward the boss door. They never go down. */
  wins: number;
  /** Also true, with no stars, for a boss who was skipped. `bossResult` tells the two apart. */
  bossBeaten: boolean;
  stars: Stars;
}

export interface RegionProgress {
  normal: Run;
  hard: Run;
}

export const STORIES = ['opening', 'boss', 'ending'] as const;
export type Story = (typeof STORIES)[number];

/** Everything that a save holds. Plain data. */
export interface Adventure extends Fighter {
  /** Gives every region its map. */
  seed: number;
  /** The state of the generator behind questions and drops. */
  random: number;
  region: string;
  hardMode: boolean;
  /** `null` is the region's entrance. */
  position: Point | null;
  lives: number;
  /** By region id. A region that was never entered has no entry. */
  progress: Record<string, RegionProgress>;
  /** Ids of the enemies met so far. */
  met: string[];
  /** The story that is being told, until it is finished or skipped. */
  cutscene?: { story: Story; slide: number };
}
