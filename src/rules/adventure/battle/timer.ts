import type { Adventure, Battle } from '../adventure';
import { findById } from '../catalog';
import type { Context } from '../move';
import { currentRegion, enemyAt } from '../progress';
import { traitOf } from './traits';

const COUNTDOWN = 15;
const HARD_MODE_CUT = 5;
const HARD_MODE_FLOOR = 8;
export const YARN_BALL_SECONDS = 5;
const FAST_SECONDS = 5;
/** How long the choices take to change places. */
export const RESHUFFLE_MS = 700;
const SPOKEN_SECONDS_A_WORD = 0.5;

/** A question's times, in milliseconds. */
export interface Timing {
  /** Time to read and work before the countdown starts. */
  leadIn: number;
  /** `null` where nothing runs out. */
  countdown: number | null;
  /** A right answer is fast while less than this much of the countdown has gone. */
  fast: number;
  hidden: boolean;
  /** When the choices change places, from the question's start. */
  reshuffleAt: number | null;
}

export function timing(adventure: Adventure, battle: Battle, context: Context): Timing {
  const { question } = battle;
  const enemy = enemyAt(currentRegion(adventure, context.catalog), battle.foe);

  let countdown = enemy.traits.reduce((seconds, trait) => trait.countdown?.(seconds) ?? seconds, COUNTDOWN);
  if (adventure.hardMode)
    countdown = Math.min(countdown, Math.max(HARD_MODE_FLOOR, countdown - HARD_MODE_CUT));
  if (battle.yarnBall) countdown += YARN_BALL_SECONDS;

  const { leadIn } = findById(context.catalog.skills, question.skill).levels[question.level];
  const listening = context.readAloud ? question.spoken.split(' ').length * SPOKEN_SECONDS_A_WORD : 0;
  const stretch = context.pace === 'standard' ? 1000 : 2000;
  const leadInMs = leadIn * stretch + listening * 1000;
  const reshufflesAt = traitOf(enemy, 'reshufflesAt');
  return {
    leadIn: leadInMs,
    countdown: context.pace === 'no-timer' || context.firstQuestion ? null : countdown * stretch,
    fast: FAST_SECONDS * stretch,
    hidden: traitOf(enemy, 'hidesCountdown') ?? false,
    reshuffleAt: reshufflesAt === undefined ? null : leadInMs + reshufflesAt * stretch,
  };
}
