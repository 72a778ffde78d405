import { MAX_HP, type Fighter } from '../battle/battle';
import type { BattleEvent, Bout, Move as BattleMove } from '../battle/move';
import { beginBattle } from '../battle/start';
import { traitOf } from '../battle/traits';
import type { Answer } from '../learner/answer';
import { createRandom } from '../random';
import type { Enemy, Region } from '../regions/region';
import { finishStop, legOf, type Context, type Move } from './move';
import { questionsAtStop, tempoOf } from './tempo';
import type { Trip } from './today';
import { questionFor } from './topics';

const SMALLEST_HP = 4;
/** An answer at about this speed has an even chance of the bonus. */
const FAST_MS = 8000;

/** Who waits at a battle or the finale. A trip's battles all have different enemies, as far as the region has them. */
export function enemyAt({ seed, stops, finale }: Trip, { wanderers, boss }: Region, leg: number): Enemy {
  const all = [...new Set([...wanderers, boss])];
  const others = createRandom(seed).shuffle(all.filter(({ id, rank }) => id !== finale && rank === 'common'));
  const before = stops.slice(0, leg).filter((kind) => kind === 'battle').length;
  return (
    (stops[leg] === 'finale' ? all.find(({ id }) => id === finale) : others[before % others.length]) ?? boss
  );
}

/** A check-up or a visitor may come first, and neither shows a child how a battle goes. */
export const hasNeverFought = ({ stats, battle }: Fighter, record: readonly Answer[]) =>
  stats.battlesWon + stats.battlesLost === 0 &&
  !battle?.answered &&
  !record.some(({ mode }) => mode === 'adventure');

export function boutOf(trip: Trip, context: Context): Bout {
  const enemy = enemyAt(trip, context.region, legOf(trip));
  return {
    ...context,
    hardMode: false,
    enemyOf: () => ({ ...enemy, hp: trip.foe?.hp ?? enemy.hp }),
    questionFrom: (_, random) => questionFor(context, [], random),
  };
}

export function inBattle(move: Move): BattleMove {
  const { today, trip, context, random } = move;
  const emit = (event: BattleEvent) => {
    if (today.battle && trip.foe) trip.foe.left = today.battle.enemyHp;
    if (event.type === 'battle-left' && event.how === 'won') finishStop(move);
    move.emit(event);
  };
  return { fighter: today, bout: boutOf(trip, context), random, emit };
}

/** Health that lasts for the stop's share of questions. */
function healthFor({ trip, context }: Move): number {
  const tempo = tempoOf(context.record);
  const fast = Math.min(1, FAST_MS / tempo.answerMs / 2);
  const hits = tempo.right / (traitOf(enemyAt(trip, context.region, legOf(trip)), 'pairsQuestions') ? 2 : 1);
  const damage = 2 + fast + tempo.right ** 3;
  return Math.max(SMALLEST_HP, Math.round((questionsAtStop(trip, tempo) - 0.5) * hits * damage));
}

export function startBattle(move: Move): void {
  const { today, trip } = move;
  const hp = trip.foe?.hp ?? healthFor(move);
  const { left } = (trip.foe ??= { hp, left: hp });
  today.hp = MAX_HP;
  beginBattle(inBattle(move), legOf(trip));
  if (today.battle) today.battle.enemyHp = trip.foe.left = left;
}
