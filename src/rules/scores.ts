/** An entry on a leaderboard. It belongs to a player, and never changes once made. */
export interface Score {
  id: string;
  /** The game, and which of its boards. */
  game: string;
  board: string;
  name: string;
  /** More is better. */
  points: number;
  /** Between equal points, less is better. */
  tiebreak: number;
  /** What else the game shows beside it. */
  details: Record<string, string | number>;
  at: number;
}

const TOP = 10;

/** The top ten with their ranks from 1, and the entry `highlight` too, wherever it falls. */
export function rankScores<T extends Score>(
  scores: readonly T[],
  highlight?: string,
): (T & { rank: number })[] {
  return [...scores]
    .sort((a, b) => b.points - a.points || a.tiebreak - b.tiebreak || a.at - b.at)
    .map((score, index) => ({ ...score, rank: index + 1 }))
    .filter(({ rank, id }) => rank <= TOP || id === highlight);
}
