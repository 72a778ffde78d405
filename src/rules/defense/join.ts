import type { Progress } from '../saves/progress';
import { MY_MATH, type Defense } from './run';

export const DEFENSE_PROGRESS: Progress<Defense> = {
  outlastsGames: true,

  play: ({ run }) => [run?.round ?? 0, run?.fought?.ticks ?? 0, run?.defenders.filter(Boolean).length ?? 0],

  join(defense, other) {
    const records = { ...other.records, ...defense.records };
    for (const [key, theirs] of Object.entries(other.records)) {
      const ours = defense.records[key];
      // My math uses up no questions, so only its streak tells two records apart.
      const lead =
        ours && (key === MY_MATH ? theirs.streak - ours.streak : theirs.asked.length - ours.asked.length);
      if (lead && lead > 0) records[key] = theirs;
    }
    return { ...defense, records, furthest: Math.max(defense.furthest, other.furthest) };
  },
};
