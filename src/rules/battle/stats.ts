export interface Stats {
  answered: number;
  correct: number;
  answerMs: number;
  bestStreak: number;
  battlesWon: number;
  battlesLost: number;
  perfectBattles: number;
}

export const NO_STATS: Stats = {
  answered: 0,
  correct: 0,
  answerMs: 0,
  bestStreak: 0,
  battlesWon: 0,
  battlesLost: 0,
  perfectBattles: 0,
};

/** A whole percentage. It reads 100 only with no miss at all. */
export function accuracy({ answered, correct }: Pick<Stats, 'answered' | 'correct'>): number {
  if (answered === 0) return 0;
  return correct === answered ? 100 : Math.min(99, Math.round((100 * correct) / answered));
}

export function averageSeconds({ answered, answerMs }: Stats): number {
  return answered === 0 ? 0 : answerMs / answered / 1000;
}
