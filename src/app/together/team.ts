import { computed, effect, signal, type Signal } from '@preact/signals';
import { REGIONS } from '../../content/islands';
import { TEAM_SOUNDS } from '../../content/together/sounds';
import { createEmitter } from '../../platform/emitter';
import { pageVisible } from '../../platform/page';
import { findById } from '../../rules/collections';
import type { Region } from '../../rules/regions/region';
import { sharedGrade } from '../../rules/together/questions';
import { newRun, play, SHELLS_A_BOSS, type Command, type Run, type RunEvent } from '../../rules/together/run';
import type { Both } from '../../rules/together/shield';
import { newSeed } from '../../storage/ids';
import { overlayOpen } from '../navigation/navigation';
import { muted } from '../players/preferences';
import type { Session } from '../players/session';
import { prize } from '../rewards/collect';
import { playSound } from '../sound/sounds';
import { Teammate } from './teammate';
import { SharedVoice } from './voice';

/** A run that was left waits for the same two children in the same seats, while the game stays open. */
const leftRuns = new Map<string, Run>();

/** Two children's run, in real time. */
export class Team {
  readonly run: Signal<Run>;
  readonly events = createEmitter<RunEvent>();
  readonly mates: Both<Teammate>;
  readonly voice = new SharedVoice();
  readonly live = computed(() => pageVisible.value && !overlayOpen.value);
  private readonly name: string;

  constructor(first: Session, second: Session) {
    this.name = [first.card, second.card].join();
    this.mates = [new Teammate(this, 0, first), new Teammate(this, 1, second)];
    this.run = signal(leftRuns.get(this.name) ?? this.freshRun());
  }

  /** Whose boss they face. */
  get region(): Region {
    const { bosses, stage } = this.run.value;
    return findById(REGIONS, bosses[stage] ?? '');
  }

  /** Plays until the returned function is called. */
  start(): () => void {
    const stops = [
      ...this.mates.map((mate) => mate.start()),
      effect(() => void (muted.value && this.voice.clear())),
    ];
    return () => {
      for (const stop of stops) stop();
      const run = this.run.peek();
      if (run.phase === 'won') leftRuns.delete(this.name);
      else leftRuns.set(this.name, { ...run, ready: [false, false] });
    };
  }

  send(command: Command): void {
    const { run, events } = play(this.run.peek(), command);
    this.run.value = run.phase === 'won' && !run.ready.includes(false) ? this.freshRun() : run;
    for (const event of events) {
      playSound(TEAM_SOUNDS[event.type]);
      this.events.emit(event);
      if (event.type === 'boss-beaten')
        for (const { session } of this.mates) void session.edit(prize(session, SHELLS_A_BOSS));
    }
  }

  private freshRun(): Run {
    const regions = REGIONS.map(({ id }) => id);
    return newRun(regions, sharedGrade(this.mates.map(({ pupil }) => pupil)), newSeed());
  }
}
