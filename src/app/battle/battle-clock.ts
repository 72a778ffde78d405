import { computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { pageVisible } from '../../platform/page';
import { begunIn, keepsQuestion } from '../../rules/battle/ask';
import { RESHUFFLE_MS, timing, type BattleTiming } from '../../rules/battle/timer';
import type { BattleEvent } from '../../rules/battle/move';
import { sameContents } from '../../rules/contents';
import { kindOf } from '../../rules/questions/kinds';
import { overlayOpen } from '../navigation/navigation';
import { shownScene } from '../navigation/stage-link';
import { after } from '../questions/after';
import { Turn, type Given } from '../questions/turn';
import { whenLoaded } from '../questions/when-loaded';
import type { BattleGame } from './battle-game';

/** The real-time side of a battle: a turn for each question, the pause and the moving choices. It lasts for one battle. */
export class BattleClock {
  readonly turn: Signal<Turn>;
  readonly paused = signal(false);
  /** True while the choices change places. */
  readonly moving = signal(false);
  private readonly battle = computed(() => this.game.state.value.battle);
  private readonly phase = computed(() => this.battle.value?.phase.name);
  private readonly inQuestion = computed(
    () => this.phase.value === 'asking' || this.phase.value === 'marked',
  );
  private readonly interrupted = computed(() => this.paused.value || overlayOpen.value);
  private readonly live = computed(
    () => shownScene.value === 'battle' && this.inQuestion.value && !this.interrupted.value,
  );

  readonly timing = computed((): BattleTiming | null => {
    const { battle } = this.game.state.value;
    return battle && timing(battle, this.game.bout);
  });

  private wasInterrupted = false;
  private readonly stops: (() => void)[];

  constructor(private readonly game: BattleGame) {
    this.turn = signal(this.newTurn());
    this.showVerdict();
    this.stops = [
      game.events.listen((event) => this.hear(event)),
      () => this.turn.peek().stop(),
      effect(() => {
        if (this.interrupted.value) untracked(() => this.setAside());
      }),
      effect(() => this.askAgainAfterInterruption()),
      effect(() => this.watchReshuffle()),
      effect(() => (this.moving.value ? after(RESHUFFLE_MS, () => (this.moving.value = false)) : undefined)),
      effect(() => {
        // Victory and defeat wait by themselves.
        if (!pageVisible.value && this.inQuestion.peek()) this.pause();
      }),
    ];
  }

  /** Moves on from a verdict or an explanation. */
  next(): void {
    this.ask('next');
  }

  pause(): void {
    this.paused.value = true;
  }

  resume(): void {
    this.paused.value = false;
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private newTurn(): Turn {
    const { battle, streak } = this.game.state.peek();
    if (!battle) throw new Error('There is no battle.');
    const { live, timing } = this;
    return new Turn(
      battle.question,
      { live, timing, commit: (given) => this.commit(given), next: () => this.next() },
      { ...begunIn(battle), unlocked: streak > 0 && battle.answered > 0 },
    );
  }

  private commit({ response, ...how }: Given): boolean {
    return !this.game.send(
      response === null ? { type: 'time-out', ...how } : { type: 'answer', response, ...how },
    );
  }

  private showVerdict(): void {
    const phase = this.battle.peek()?.phase;
    if (phase?.name === 'marked') this.turn.peek().settle(phase.chosen);
  }

  private hear({ type }: BattleEvent): void {
    const [battle, turn] = [this.battle.peek(), this.turn.peek()];
    if (type === 'answered') this.showVerdict();
    if (type === 'reshuffled' && battle) {
      turn.question.value = battle.question;
      this.moving.value = true;
    }
    if (type === 'question-asked') {
      turn.stop();
      this.turn.value = this.newTurn();
    }
  }

  private setAside(): void {
    const [battle, { question, response, clock, helped, step }] = [this.battle.value, this.turn.value];
    const { input } = question.value;
    const untouched = sameContents(response.value, kindOf(input).start(input));
    if (!battle || step.value !== 'asking' || (untouched && !begunIn(battle))) return;
    const begun = { response: response.value, spentMs: Math.round(clock.spentMs), helped: helped.value };
    this.game.send({ type: 'set-aside', begun });
  }

  /** A helped question stays: its clock has been stopped already, and it earns no speed bonus. */
  private askAgainAfterInterruption(): void {
    const over = this.wasInterrupted && !this.interrupted.value;
    this.wasInterrupted = this.interrupted.value;
    const turn = this.turn.peek();
    if (!over || turn.step.peek() !== 'asking' || turn.helped.peek()) return;
    untracked(() => {
      if (this.battle.value && keepsQuestion(this.battle.value, this.game.bout)) return;
      turn.hold();
      this.ask('ask-again');
    });
  }

  /** A setting or a goal may have brought in skills that have yet to load. */
  private ask(type: 'next' | 'ask-again'): void {
    const [turn, phase] = [this.turn.peek(), this.phase.peek()];
    whenLoaded(
      () => this.game.skillsInPlay,
      () => this.turn.peek() === turn && this.phase.peek() === phase && this.game.send({ type }),
    );
  }

  private watchReshuffle(): (() => void) | undefined {
    const [askedAt, ms = null] = [this.turn.value.clock.askedAt.value, this.timing.value?.reshuffleAt];
    if (askedAt === null || ms === null || this.battle.value?.reshuffledAt !== null) return;
    return after(askedAt + ms - performance.now(), () => this.game.send({ type: 'reshuffle', ms }));
  }
}
