import { fight, isBattleCommand, type BattleCommand, type CommandsOf } from '../battle/fight';
import type { BattleEvent } from '../battle/move';
import { createRandom } from '../random';
import type { Adventure } from './adventure';
import { inBattle, startBattle } from './battles';
import { endCutscene, showSlide } from './cutscene';
import type { Context, Move, Refusal, MaybeRefusal } from './move';
import { enterRegion, restAt } from './travel';

const VERBS = {
  'enter-region': enterRegion,
  'rest-at': restAt,
  'start-battle': startBattle,
  'show-slide': showSlide,
  'end-cutscene': endCutscene,
};

export type Command = CommandsOf<typeof VERBS> | BattleCommand;

export interface Result {
  adventure: Adventure;
  events: BattleEvent[];
  /** Set where the command changed nothing. */
  refused?: Refusal;
}

/** The adventure's one door: a state and a command give the next state and what happened. */
export function play(before: Adventure, command: Command, context: Context): Result {
  const adventure = JSON.parse(JSON.stringify(before)) as Adventure;
  const random = createRandom(adventure.random);
  const events: BattleEvent[] = [];
  const move: Move = { adventure, context, random, emit: (event) => events.push(event) };

  const refused = isBattleCommand(command)
    ? fight(inBattle(move), command)
    : (VERBS[command.type] as (move: Move, details: Command) => MaybeRefusal)(move, command);
  if (refused) return { adventure: before, events: [], refused };
  return { adventure: { ...adventure, random: random.state }, events };
}
