import type { Progress } from '../saves/progress';
import type { Adventure, Run } from './adventure';
import type { Stars } from '../battle/battle';
import { isIsland } from './islands';
import { progressIn } from './progress';

const runsOf = ({ progress }: Adventure) =>
  Object.values(progress).flatMap(({ normal, hard }) => [normal, hard]);

/** A boss who was skipped has no stars. */
export const bossesWon = (adventure: Adventure) => runsOf(adventure).filter(({ stars }) => stars > 0).length;

const hasWin = ({ wins, stars }: Run) => wins + stars > 0;

const joinRuns = (run: Run, other: Run): Run => ({
  beaten: run.beaten,
  wins: Math.max(run.wins, other.wins),
  bossBeaten: run.bossBeaten || other.bossBeaten,
  stars: Math.max(run.stars, other.stars) as Stars,
});

export const ADVENTURE_PROGRESS: Progress<Adventure> = {
  play: (adventure) => [adventure.stats.answered, bossesWon(adventure)],

  join(adventure, other) {
    const met = [...new Set([...adventure.met, ...other.met])];
    // A game that was only started in a later world must not make the real one skip its bosses.
    const runs = Object.entries(other.progress);
    const wonInStory = runs.some(([id, { normal, hard }]) => !isIsland(id) && [normal, hard].some(hasWin));

    const progress = { ...adventure.progress };
    for (const [id, theirs] of runs.filter(([id]) => wonInStory || isIsland(id))) {
      const { normal, hard } = progressIn(adventure, id);
      progress[id] = { normal: joinRuns(normal, theirs.normal), hard: joinRuns(hard, theirs.hard) };
    }
    return { ...adventure, met, progress };
  },
};
