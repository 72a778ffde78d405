import { compareText } from '../contents';
import type { Progress } from '../saves/progress';

/** All that Sprint saves for a player. Laps are as `writeLaps` gives them. */
export interface Sprints {
  /** The id of the course that was run last. */
  course: string;
  /** A run of that course that is under way. */
  run: { laps: string; ms: number } | null;
  /** By course. */
  bests: Record<string, { right: number; laps: string }>;
}

export const SPRINTS_PROGRESS: Progress<Sprints> = {
  outlastsGames: true,
  play: ({ run }) => [run?.laps.length ?? 0],
  join(sprints, other) {
    const bests = { ...sprints.bests };
    for (const [course, theirs] of Object.entries(other.bests)) {
      const ours = bests[course] ?? theirs;
      bests[course] = (theirs.right - ours.right || compareText(theirs.laps, ours.laps)) > 0 ? theirs : ours;
    }
    return { ...sprints, bests };
  },
};
