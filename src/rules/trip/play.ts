import { fight, isBattleCommand, type BattleCommand, type CommandsOf } from '../battle/fight';
import type { BattleEvent } from '../battle/move';
import { masteryOf } from '../learner/mastery';
import { createRandom } from '../random';
import { inBattle, startBattle } from './battles';
import {
  finishStop,
  isWalking,
  legOf,
  type Context,
  type MaybeRefusal,
  type Move,
  type Refusal,
} from './move';
import { goOn, leaveExample, reply, startTalk } from './talks';
import { timeOf } from './tempo';
import type { Today, Trip } from './today';

/** A room that is missed this often lets Mimi by all the same. */
const MOST_ROOMS = 2;

const whileWalking =
  <Details>(verb: (move: Move, details: Details) => void) =>
  (move: Move, details: Details): MaybeRefusal =>
    isWalking(move.today) ? void verb(move, details) : 'not-now';

const VERBS = {
  'show-slide': ({ trip }: Move, { slide }: { slide: number }): MaybeRefusal => void (trip.slide = slide),
  'end-scene'({ trip }: Move): MaybeRefusal {
    if (trip.stage !== 'opening' && trip.stage !== 'closing') return 'not-now';
    trip.stage = trip.stage === 'opening' ? 'walking' : 'ending';
    trip.slide = 0;
  },
  walk: whileWalking(({ trip: { trail } }, { letters }: { letters: string }) =>
    trail.push(trail.pop() + letters),
  ),
  'find-secret'({ today, trip }: Move): MaybeRefusal {
    if (!isWalking(today) || trip.foundSecret) return 'not-now';
    trip.foundSecret = true;
  },
  'begin-stop': whileWalking((move) => {
    const kind = move.trip.stops[legOf(move.trip)];
    if (kind === 'room') move.trip.room = { tried: 0, done: false };
    else if (kind === 'visitor' || kind === 'lesson') startTalk(move);
    else startBattle(move);
  }),
  'leave-example': leaveExample,
  reply,
  'go-on': goOn,
  'try-room'({ trip: { room } }: Move, { solved }: { solved: boolean }): MaybeRefusal {
    if (!room) return 'not-now';
    room.done = ++room.tried >= MOST_ROOMS || solved;
  },
  'leave-room': (move: Move): MaybeRefusal => (move.trip.room?.done ? void finishStop(move) : 'not-now'),
  earn({ trip: { earned } }: Move, { shells, ribbons }: Trip['earned']): undefined {
    earned.shells += shells;
    earned.ribbons += ribbons;
  },
  'go-home': ({ today, trip }: Move): MaybeRefusal =>
    trip.stage === 'ending' ? void (today.trip = null) : 'not-now',
};

export type Command = CommandsOf<typeof VERBS> | BattleCommand;

export interface Result {
  today: Today;
  events: BattleEvent[];
  /** Set where the command changed nothing. */
  refused?: Refusal;
}

/** A trip's one door: a state and a command give the next state and what happened. */
export function play(before: Today, command: Command, context: Context): Result {
  const today = JSON.parse(JSON.stringify(before)) as Today;
  const { trip } = today;
  if (!trip) return { today: before, events: [], refused: 'not-now' };
  const random = createRandom(trip.random);
  const events: BattleEvent[] = [];
  const emit = (event: BattleEvent) => {
    events.push(event);
    if (event.type !== 'answered') return;
    trip.asked++;
    trip.askedMs += timeOf(event.marking);
    trip.worked[event.marking.skill] ??= masteryOf(context.learner, event.marking.skill);
  };

  const move = { today, trip, context, random, emit };
  const refused = isBattleCommand(command)
    ? fight(inBattle(move), command)
    : (VERBS[command.type] as (move: Move, details: Command) => MaybeRefusal)(move, command);
  if (refused) return { today: before, events: [], refused };
  trip.random = random.state;
  return { today, events };
}
