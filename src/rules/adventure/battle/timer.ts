import type { Adventure, Battle } from '../adventure';
import { findById } from '../catalog';
import type { Context } from '../move';
import { currentRegion, enemyAt } from '../progress';

const COUNTDOWN = 15;
const HARD_MODE_CUT = 5;
const HARD_MODE_FLOOR = 8;
export const YARN_BALL_SECONDS = 5;
const FAST_SECONDS = 5;
const SPOKEN_SECONDS_A_WORD = 0.5;

/** A question's times, in milliseconds. */
export interface Timing {
  /** Time to read and work before the countdown starts. */
  leadIn: number;
  /** `null` where nothing runs out. */
  countdown: number | null;
  /** A right answer is fast while less than this much of the countdown has gone. */
  fast: number;
}

export function timing(adventure: Adventure, battle: Battle, context: Context): Timing {
  const { question } = battle;
  const { traits } = enemyAt(currentRegion(adventure, context.catalog), battle.foe);

  let countdown = traits.reduce((seconds, trait) => trait.countdown?.(seconds) ?? seconds, COUNTDOWN);
  if (adventure.hardMode)
    countdown = Math.min(countdown, Math.max(HARD_MODE_FLOOR, countdown - HARD_MODE_CUT));
  if (battle.yarnBall) countdown += YARN_BALL_SECONDS;

  const { leadIn } = findById(context.catalog.skills, question.skill).levels[question.level];
  const listening = context.readAloud ? question.spoken.split(' ').length * SPOKEN_SECONDS_A_WORD : 0;
  const stretch = context.pace === 'standard' ? 1000 : 2000;
  return {
    leadIn: leadIn * stretch + listening * 1000,
    countdown: context.pace === 'no-timer' || context.firstQuestion ? null : countdown * stretch,
    fast: FAST_SECONDS * stretch,
  };
}
