import type { Score } from '../scores';
import type { LiveRun } from './game';
import { LAST_ROUND } from './rounds';
import { MY_MATH, type Defense, type DefenseMode, type Run, type Topics } from './run';

export const NOTHING_SAVED: Defense = { run: null, records: {}, furthest: 0 };

export const modeOf = ({ topics }: Run): DefenseMode => (topics ? 'learning' : 'arcade');

/** My math and each pack have a streak of their own. */
export const recordKey = ({ myMath, pack, difficulty }: Topics) =>
  myMath ? MY_MATH : pack ? `pack-${pack}` : difficulty;

function runToSave({ run, field, fight }: LiveRun): Run | null {
  if (run.phase.name === 'over') return null;
  return fight && field ? { ...fight.from, fought: { ticks: field.tick, orders: fight.orders } } : run;
}

/** The save that holds a game at any moment. A run that is over leaves only its record and its choices. */
export function withRun(saved: Defense, game: LiveRun): Defense {
  const { run, record } = game;
  const { map, topics } = run;
  return {
    run: runToSave(game),
    records: topics ? { ...saved.records, [recordKey(topics)]: record } : saved.records,
    furthest: Math.max(saved.furthest, run.round),
    choices: { map, topics },
  };
}

/** Whether replacing a run would take anything from its player. */
export const hasPlay = ({ round, phase, defenders, fought }: Run) =>
  round > 1 || phase.name !== 'building' || defenders.some(Boolean) || fought !== undefined;

export const boardOf = ({ topics }: Pick<Run, 'topics'>) =>
  topics?.pack ? 'packs' : topics ? recordKey(topics) : 'arcade';

/** Only Finish ends a run that still has hearts, and only a win offers it. */
const hasWon = ({ round, phase, hearts }: Run) =>
  round > LAST_ROUND || (round === LAST_ROUND && hearts > 0 && ['won', 'over'].includes(phase.name));

/** Whether the leaderboard has a run as it stands: at its win, with no endless round after it. */
export const isRanked = ({ winEntry, round }: Run) => winEntry !== undefined && round === LAST_ROUND;

/** Runs rank by the round reached, then by the hearts that were left. */
export function scoreFor(run: Run, entry: Pick<Score, 'id' | 'name' | 'at'>): Score {
  const { round, hearts, map, winEntry } = run;
  return {
    ...entry,
    game: 'defense',
    board: boardOf(run),
    points: round,
    // A run that is given up before the last boss must not pass one that beat him.
    tiebreak: round === LAST_ROUND && !hasWon(run) ? 0 : 0 - hearts,
    details: { map, ...(winEntry && { follows: winEntry }) },
  };
}

/** At the last round, only a win is entered with hearts left. */
export const isWin = ({ points, tiebreak }: Score) =>
  points > LAST_ROUND || (points === LAST_ROUND && tiebreak < 0);

/** One entry for each run: a win makes way for the entry of the endless rounds that followed it. */
export function oneForEachRun<T extends Score>(scores: readonly T[]): T[] {
  const followed = new Set(scores.map(({ details }) => details.follows));
  return scores.filter(({ id }) => !followed.has(id));
}
