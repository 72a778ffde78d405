import { answer, timeOut } from './answer';
import { askAgain, setAside } from './ask';
import { next, runAway } from './finish';
import { applyItem } from './items';
import type { MaybeRefusal, Move } from './move';
import { applyPower } from './powers';
import { reshuffle } from './reshuffle';

const VERBS = {
  answer,
  'time-out': timeOut,
  reshuffle,
  'set-aside': setAside,
  'ask-again': askAgain,
  'use-item': applyItem,
  'use-power': applyPower,
  next,
  'run-away': runAway,
};

/** The commands that a table of verbs takes: each verb's name, with its second argument. */
export type CommandsOf<Verbs> = {
  [Type in keyof Verbs]: { type: Type } & (Verbs[Type] extends (move: never, details: infer D) => unknown
    ? D
    : never);
}[keyof Verbs];

export type BattleCommand = CommandsOf<typeof VERBS>;

export const isBattleCommand = (command: { type: string }): command is BattleCommand => command.type in VERBS;

/** A game adds what a win or a defeat means to it by listening to `move.emit`. */
export const fight = (move: Move, command: BattleCommand): MaybeRefusal =>
  (VERBS[command.type] as (move: Move, details: BattleCommand) => MaybeRefusal)(move, command);
