import type { BattleEvent, BattleRefusal, Manner } from '../battle/move';
import type { Random } from '../random';
import type { Region } from '../regions/region';
import type { Today, Trip } from './today';
import type { Pupil } from './topics';

/** What the rules need from outside a save. */
export interface Context extends Manner, Pupil {
  region: Region;
}

export type Refusal = BattleRefusal | 'not-now';

/** One command being carried out. `today` and its `trip` are a private copy, so a verb changes them in place. */
export interface Move {
  today: Today;
  trip: Trip;
  context: Context;
  random: Random;
  emit(event: BattleEvent): void;
}

export type MaybeRefusal = Refusal | undefined;

export const SECRET_SHELLS = 5;

export const legOf = ({ trail }: Trip) => trail.length - 1;

export const isFinished = (trip: Trip) => legOf(trip) >= trip.stops.length;

export const isWalking = ({ trip, battle }: Today) =>
  trip?.stage === 'walking' && !trip.talk && !trip.room && !battle;

/** Mimi goes on past the stop. After the last, the trip is finished, though its closing scene is still to come. */
export function finishStop({ today, trip }: Move): void {
  delete trip.talk;
  delete trip.room;
  delete trip.foe;
  trip.trail.push('');
  if (!isFinished(trip)) return;
  trip.stage = trip.episode === null ? 'ending' : 'closing';
  today.story = Math.max(today.story, (trip.episode ?? -1) + 1);
}
