import type { Score } from '../scores';
import type { Game } from './game';
import type { Defense, DefenseMode, Run, Topics } from './run';

export const NOTHING_SAVED: Defense = { runs: { arcade: null, learning: null }, records: {}, furthest: 0 };

export const modeOf = ({ topics }: Run): DefenseMode => (topics ? 'learning' : 'arcade');

/** Each pack has its own streak and its own used-up questions. */
export const recordKey = ({ pack, difficulty }: Topics) => (pack ? `pack-${pack}` : difficulty);

/** The save that holds a game between rounds. A run that is over leaves only its record. */
export function withGame(saved: Defense, { run, record }: Pick<Game, 'run' | 'record'>): Defense {
  return {
    runs: { ...saved.runs, [modeOf(run)]: run.phase.name === 'over' ? null : run },
    records: run.topics ? { ...saved.records, [recordKey(run.topics)]: record } : saved.records,
    furthest: Math.max(saved.furthest, run.round),
  };
}

export const boardOf = ({ topics }: Pick<Run, 'topics'>) =>
  topics?.pack ? 'packs' : (topics?.difficulty ?? 'arcade');

/** Runs rank by the round reached, then by the hearts that were left. */
export function scoreFor(run: Run, entry: Pick<Score, 'id' | 'name' | 'at'>): Score {
  const { round, hearts, map } = run;
  return {
    ...entry,
    game: 'defense',
    board: boardOf(run),
    points: round,
    tiebreak: 0 - hearts,
    details: { map },
  };
}
