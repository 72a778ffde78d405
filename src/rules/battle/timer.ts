import type { Pace } from '../players/player';
import { spokenOf } from '../questions/printed';
import { leadInMs, stretchOf, type Timing } from '../questions/timing';
import type { Battle } from './battle';
import { findById } from '../collections';
import type { Enemy } from '../regions/region';
import type { Bout } from './move';
import { traitOf } from './traits';

const COUNTDOWN = 15;
const HARD_MODE_CUT = 5;
const HARD_MODE_FLOOR = 8;
const YARN_BALL_SECONDS = 5;
const FAST_SECONDS = 5;
/** How long the choices take to change places. */
export const RESHUFFLE_MS = 700;

export interface BattleTiming extends Timing {
  /** A right answer is fast while less than this much of the countdown has gone. */
  fast: number;
  hidden: boolean;
  /** When the choices change places, from the question's start. */
  reshuffleAt: number | null;
}

/** The seconds that a Yarn Ball adds at a pace, or `null` where there is no timer. */
export function yarnBallSeconds(pace: Pace): number | null {
  return pace === 'no-timer' ? null : YARN_BALL_SECONDS * stretchOf(pace);
}

/** The seconds that the timer starts at, or `null` where there is none. */
export function countdownSeconds(
  { traits }: Pick<Enemy, 'traits'>,
  { pace, hardMode, yarnBall }: { pace: Pace; hardMode?: boolean; yarnBall?: boolean },
): number | null {
  if (pace === 'no-timer') return null;
  let seconds = traits.reduce((usual, trait) => trait.countdown?.(usual) ?? usual, COUNTDOWN);
  if (hardMode) seconds = Math.min(seconds, Math.max(HARD_MODE_FLOOR, seconds - HARD_MODE_CUT));
  if (yarnBall) seconds += YARN_BALL_SECONDS;
  return seconds * stretchOf(pace);
}

export function timing(battle: Battle, bout: Bout): BattleTiming {
  const { question, yarnBall } = battle;
  const { pace } = bout;
  const enemy = bout.enemyOf(battle.foe);
  const countdown = countdownSeconds(enemy, { pace, hardMode: bout.hardMode, yarnBall });

  const { leadIn } = findById(bout.skills, question.skill).levels[question.level];
  const lead = leadInMs(question, leadIn, pace, bout.readAloud ? spokenOf(question) : undefined);
  const stretch = stretchOf(pace) * 1000;
  const reshufflesAt = question.input.kind === 'choice' ? traitOf(enemy, 'reshufflesAt') : undefined;
  return {
    leadIn: lead,
    countdown: countdown === null || bout.firstQuestion ? null : countdown * 1000,
    fast: FAST_SECONDS * stretch,
    hidden: traitOf(enemy, 'hidesCountdown') ?? false,
    reshuffleAt: reshufflesAt === undefined ? null : lead + reshufflesAt * stretch,
  };
}
