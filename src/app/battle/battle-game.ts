import { batch, signal, type Signal } from '@preact/signals';
import { createEmitter } from '../../platform/emitter';
import type { Fighter } from '../../rules/battle/battle';
import type { BattleCommand } from '../../rules/battle/fight';
import type { BattleEvent, Bout } from '../../rules/battle/move';
import type { Skill } from '../../rules/questions/skill';
import type { Region } from '../../rules/regions/region';
import type { Session } from '../players/session';

/** A running game with battles in it, as a battle's clock, screen and scene see it. */
export abstract class BattleGame<State extends Fighter = Fighter> {
  /** What the screen shows. It follows an answer only once that answer is saved. */
  readonly state: Signal<State>;
  readonly events = createEmitter<BattleEvent>();
  protected saving = false;

  constructor(
    readonly session: Session,
    state: State,
  ) {
    this.state = signal(state);
  }

  abstract get region(): Region;
  abstract get bout(): Bout;
  /** All that the next question could come from. They must have loaded before a command that asks one. */
  abstract get skillsInPlay(): readonly Skill[];
  /** Gives the reason where the command is refused. */
  abstract send(command: BattleCommand): string | undefined;

  /** `answerSaved` holds the new state back until it settles. */
  protected show(state: State, events: readonly BattleEvent[], answerSaved?: Promise<unknown>): void {
    const show = () =>
      batch(() => {
        this.saving = false;
        this.state.value = state;
        for (const event of events) this.events.emit(event);
      });
    this.saving = answerSaved !== undefined;
    if (answerSaved) void answerSaved.then(show);
    else show();
  }
}

/** The game whose battle the stage draws. The battle's screen sets it, so that no clock starts without that screen. */
export const battleOnStage = signal<BattleGame | null>(null);
