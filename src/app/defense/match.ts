import { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { createEmitter } from '../../platform/emitter';
import { pageVisible } from '../../platform/page';
import { Clock, type Speed } from '../../rules/defense/field/clock';
import { ticks } from '../../rules/defense/field/field';
import type { Context, DefenseEvent, LiveRun, Refusal } from '../../rules/defense/game';
import { fight, play, type Command, type Result } from '../../rules/defense/play';
import type { Run } from '../../rules/defense/run';
import { isRanked, modeOf, withRun } from '../../rules/defense/saving';
import type { Marking } from '../../rules/learner/answer';
import { overlayOpen } from '../navigation/navigation';
import { sceneRests, shownScene } from '../navigation/stage-link';
import type { Session, WithSave } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';
import { whenLoaded } from '../questions/when-loaded';
import { skillsInPlay } from './my-math';
import { Quiz } from './quiz';
import { newScore, savedDefense } from './saved';
import { soundFor } from './sounds';

/** How long the field has to itself before a question or the end covers it. */
const BEAT_MS = 1300;

/** A round is saved this often, and at once when the player does something or loses a heart. */
const TICKS_BETWEEN_SAVES = ticks(5);

/** A run in real time: its speed, its pause and its saving. */
export class Match {
  /** Changes on events, not with every tick. */
  readonly run: Signal<Run>;
  readonly phase = computed(() => this.run.value.phase.name);
  readonly streak = signal(0);
  /** In percent, while a boss is on the field. */
  readonly bossHp = signal<number | null>(null);
  readonly bossOnField = computed(() => this.bossHp.value !== null);
  readonly speed = signal<Speed>(1);
  readonly paused = signal(false);
  /** A round that was left midway stands still until the player goes on. */
  readonly held = signal(false);
  /** Whether a question or the end of the run is showing. */
  readonly covered = signal(false);
  readonly halted = computed(() => this.paused.value || overlayOpen.value || shownScene.value !== 'defense');
  readonly events = createEmitter<DefenseEvent>();
  readonly clock = new Clock();
  readonly quiz: Quiz;
  /** The run's entry on the leaderboard, once it is won or over. */
  scoreId: string | undefined;
  private savingAnswer = false;
  private savedAtTick = 0;
  private readonly stops: (() => void)[];

  constructor(
    readonly session: Session,
    public game: LiveRun,
    readonly context: Context,
  ) {
    this.run = signal(game.run);
    this.show({ game, events: [] });
    this.quiz = new Quiz(this);
    this.held.value = game.run.phase.name === 'fighting';
    this.scoreId = game.run.winEntry;
    // A saved win that has no entry yet gets it now.
    if (game.run.phase.name === 'won' && !isRanked(game.run)) this.take({ game, events: [] });
    const waitsForPlayer = computed(() => this.phase.value !== 'building' && this.phase.value !== 'fighting');
    this.stops = [
      this.events.listen(soundFor),
      () => this.quiz.stop(),
      effect(() => {
        if (!waitsForPlayer.value || shownScene.value !== 'defense') this.covered.value = false;
        // Nothing opens on top of a dialog that the player is reading.
        if (!waitsForPlayer.value || this.covered.peek() || this.halted.value) return;
        const beat = setTimeout(() => (this.covered.value = true), BEAT_MS);
        return () => clearTimeout(beat);
      }),
      effect(() => {
        sceneRests.value = this.paused.value || overlayOpen.value || this.covered.value;
        return () => void (sceneRests.value = false);
      }),
      effect(() => {
        if (!pageVisible.value && ['fighting', 'asking'].includes(this.phase.value))
          untracked(() => this.pause());
      }),
    ];
  }

  send(command: Command): Refusal | undefined {
    if (this.savingAnswer) return 'not-now';
    const result = play(this.game, command, this.context);
    if (!result.refused) this.take(result);
    return result.refused;
  }

  /** Starts the next round, or goes on with the one that was left. */
  start(): void {
    if (this.held.peek()) this.held.value = false;
    else this.send({ type: 'start-round' });
  }

  /** From a verdict. */
  goOn(): void {
    const { phase } = this.game.run;
    this.withSkills(() => this.game.run.phase === phase && this.send({ type: 'next' }));
  }

  resume(): void {
    this.withSkills(() => (this.paused.value = false));
  }

  /** Saves too, because the tablet may change hands next. A run that has ended shows its ending instead. */
  pause(): void {
    const phase = this.phase.peek();
    if (phase === 'won' || phase === 'over') this.covered.value = true;
    else this.paused.value = true;
    if (phase === 'fighting' || phase === 'asking') void this.save();
  }

  /** Saves the run as it stands at this moment, with the answer that led to it. */
  save(extras?: WithSave, marking?: Marking): Promise<void> {
    const { session, game } = this;
    this.savedAtTick = game.field?.tick ?? 0;
    const run = { ...game.run, phase: this.quiz.withThinking(game.run.phase) };
    const mode = modeOf(run);
    const state = withRun(savedDefense(session, mode), { ...game, run });
    return marking
      ? commitAnswer(session, marking, 'defense', { game: mode, state, ...extras })
      : session.saveGame(mode, state, extras);
  }

  /** The stage calls this every frame. */
  advance(frameMs: number): void {
    if (this.halted.peek() || this.held.peek() || this.game.run.phase.name !== 'fighting') return;
    const due = this.clock.ticksIn(frameMs, this.speed.peek());
    if (due === 0) return;
    const result = fight(this.game, due, this.context);
    if (this.isWorthSaving(result)) return this.take(result);
    this.game = result.game;
    this.show(result);
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  /** An answer or a change in Settings may bring other skills into play, and a round that ends cannot wait for them. */
  private withSkills(act: () => void): void {
    if (this.game.run.topics?.myMath) whenLoaded(() => skillsInPlay(this.session, this.game.run), act);
    else act();
  }

  private isWorthSaving({ game: { run, field } }: Result): boolean {
    if (!field || run.phase.name !== 'fighting') return true;
    return run.hearts < this.game.run.hearts || field.tick - this.savedAtTick >= TICKS_BETWEEN_SAVES;
  }

  /** Saves what a command or a fight led to, and shows it. */
  private take({ game, events }: Result): void {
    const { session } = this;
    const { run } = game;
    const phase = run.phase.name;
    const score =
      (phase === 'won' || phase === 'over') && !isRanked(run) ? newScore(run, session) : undefined;
    this.scoreId = score?.id ?? run.winEntry;
    this.game = phase === 'won' ? { ...game, run: { ...run, winEntry: this.scoreId } } : game;
    const result = { game: this.game, events };

    const marking = events.find((event) => event.type === 'marked')?.marking;
    // A run that is finished with hearts left could have gone on, so it can be brought back.
    const saved = this.save({ score, replaces: phase === 'over' && run.hearts > 0 }, marking);
    if (!marking) return this.show(result);

    this.savingAnswer = true;
    void saved.then(() => {
      this.savingAnswer = false;
      this.show(result);
    });
  }

  private show({ game: { run, record, field }, events }: Result): void {
    const shown = this.run.peek();
    const boss = field?.boss;
    // Building, upgrading and selling all change the coins.
    const onlyTicked = run.phase === shown.phase && run.coins === shown.coins && run.hearts === shown.hearts;
    batch(() => {
      if (!onlyTicked) this.run.value = run;
      this.streak.value = record.streak;
      this.bossHp.value =
        boss && boss.hp > 0 && boss.left > 0 ? Math.max(1, Math.round((100 * boss.hp) / boss.fullHp)) : null;
    });
    for (const event of events) this.events.emit(event);
  }
}
