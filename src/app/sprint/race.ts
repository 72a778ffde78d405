import { batch, computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { pageVisible } from '../../platform/page';
import { createRandom } from '../../rules/random';
import { asksTheSame, idOf, type Course } from '../../rules/sprint/course';
import { answerTo, type Fact } from '../../rules/sprint/facts';
import { countRight, isRight, writeLaps, type Lap } from '../../rules/sprint/laps';
import { sprintMarking } from '../../rules/sprint/record';
import { bestSoFar, isEarnest, isOver, MINUTE_MS, nextFact } from '../../rules/sprint/run';
import { strengthsFrom, takeLap, type Strengths } from '../../rules/sprint/strengths';
import { newSeed } from '../../storage/ids';
import { finishedRun } from '../goals/runs';
import type { Session } from '../players/session';
import { after } from '../questions/after';
import { commitAnswer } from '../questions/commit-answer';
import { playSound } from '../sound/sounds';
import { bestRun, plannedCourse, sprintsOf, unfinishedRun } from './saved';

const COUNT_FROM = 3;
export const COUNT_MS = 700;
/** Long enough for fingers that were still typing to stop. */
export const FINISH_MS = 1500;
const TICK_MS = 100;

/** One Sprint in real time. It is saved with every fact. */
export class Race {
  readonly step = signal<'counting' | 'running' | 'finishing' | 'done'>('running');
  readonly count = signal(COUNT_FROM);
  readonly paused = signal(false);
  readonly laps: Signal<readonly Lap[]>;
  readonly fact: Signal<Fact>;
  readonly typed = signal('');
  /** After a miss the answer shows, and the child types it to go on. */
  readonly mending = signal(false);
  /** Check was pressed with no number to check. */
  readonly wantsNumber = signal(false);
  /** When the run would have begun had there been no pause, by `performance.now()`; `null` while it stands. */
  readonly startedAt = signal<number | null>(null);
  /** The best run before this one. It is empty where there is none. */
  readonly best: readonly Lap[];
  readonly ghost = computed(() => bestSoFar(this.course, this.best, this.laps.value, this.ticked.value));
  readonly strengths: Strengths;
  private readonly ticked = signal(0);
  private readonly random = createRandom(newSeed());
  /** `laps`, with any that is still being saved. */
  private given: readonly Lap[];
  private saving = false;
  private stoodAtMs = 0;
  private askedAtMs = 0;
  private readonly stops: (() => void)[];

  /** Goes on with the unfinished run where `resumes`. Otherwise that run's facts go into the record as they are. */
  constructor(
    readonly session: Session,
    readonly course: Course,
    resumes = false,
  ) {
    const left = unfinishedRun(session);
    const { laps = [], ms = 0 } = (resumes && left) || {};
    this.laps = signal((this.given = laps));
    this.ticked.value = this.stoodAtMs = this.askedAtMs = ms;
    if (left && !resumes) {
      const marking = sprintMarking(left.course, left.laps, left.ms);
      void commitAnswer(session, marking, 'sprint', { game: 'sprint', state: this.state });
    }
    this.best = bestRun(session, course);
    this.strengths = strengthsFrom(session.record.answers);
    for (const lap of laps) takeLap(this.strengths, lap);
    this.fact = signal(this.draw());
    this.countIn();
    // It was closed while the twentieth fact was being mended.
    if (isOver(course, laps, ms)) this.finish();
    this.stops = [
      effect(() => (this.paused.value ? undefined : this.follow(this.step.value))),
      effect(() => void (pageVisible.value || untracked(() => this.pause()))),
    ];
  }

  get isNewBest(): boolean {
    const laps = this.laps.value;
    return isEarnest(laps) && countRight(laps) > countRight(this.best);
  }

  type(text: string): void {
    if (this.startedAt.peek() === null) return;
    batch(() => {
      this.typed.value = text.replace(/\D/g, '').slice(0, 3);
      this.wantsNumber.value = false;
    });
  }

  check(): void {
    if (this.startedAt.peek() === null || this.saving) return;
    const [fact, typed, at] = [this.fact.peek(), this.typed.peek(), this.ms];
    if (at === MINUTE_MS && this.course.timed) return this.finish();
    this.wantsNumber.value = typed === '';
    this.typed.value = '';
    if (typed === '') return;
    if (!this.mending.peek()) void this.mark({ ...fact, given: Number(typed), ms: at - this.askedAtMs, at });
    else if (Number(typed) === answerTo(fact)) this.goOn();
  }

  pause(): void {
    if (this.hasEnded) return;
    this.paused.value = true;
    void this.save();
  }

  /** With another fact, so that a pause buys no time. */
  resume(): void {
    batch(() => {
      this.paused.value = false;
      this.countIn();
      this.typed.value = '';
      if (!this.mending.peek() && !this.saving) this.goOn();
    });
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private get hasEnded(): boolean {
    return ['finishing', 'done'].includes(this.step.peek());
  }

  private get ms(): number {
    const startedAt = this.startedAt.peek();
    const ms = startedAt === null ? this.stoodAtMs : Math.round(performance.now() - startedAt);
    return this.course.timed ? Math.min(ms, MINUTE_MS) : ms;
  }

  private get state() {
    const laps = this.given;
    const run = laps.length > 0 ? { laps: writeLaps(laps), ms: this.ms } : null;
    return { course: idOf(this.course), run, bests: sprintsOf(this.session)?.bests ?? {} };
  }

  private countIn(): void {
    this.count.value = COUNT_FROM;
    if (this.course.timed) this.step.value = 'counting';
  }

  /** Starts a step's timers, and returns what stops them. */
  private follow(step: Race['step']['value']): (() => void) | undefined {
    if (step === 'done') return;
    if (step === 'finishing') return after(FINISH_MS, () => (this.step.value = 'done'));
    if (step === 'counting') {
      const count = this.count.value;
      untracked(() => playSound('notch'));
      return after(COUNT_MS, () => (count > 1 ? this.count.value-- : (this.step.value = 'running')));
    }
    this.startedAt.value = performance.now() - this.stoodAtMs;
    const ticking = this.course.timed ? setInterval(() => this.tick(), TICK_MS) : undefined;
    return () => {
      clearInterval(ticking);
      this.stoodAtMs = this.ms;
      this.startedAt.value = null;
    };
  }

  private tick(): void {
    this.ticked.value = this.ms;
    if (this.ms === MINUTE_MS && !this.saving) this.finish();
  }

  private draw(): Fact {
    return nextFact(this.course, this.laps.peek(), this.strengths, this.random);
  }

  /** The verdict waits for the save, and a slow disk costs the child no time. */
  private async mark(lap: Lap): Promise<void> {
    this.given = [...this.given, lap];
    takeLap(this.strengths, lap);
    this.saving = true;
    await this.save();
    this.saving = false;
    playSound(isRight(lap) ? 'right' : 'wrong');
    batch(() => {
      if (this.startedAt.peek() !== null) this.startedAt.value = performance.now() - lap.at;
      this.laps.value = this.given;
      if (isRight(lap)) this.goOn();
      else this.mending.value = true;
    });
  }

  private goOn(): void {
    this.mending.value = false;
    if (isOver(this.course, this.laps.peek(), this.ms)) return this.finish();
    this.askedAtMs = this.ms;
    this.fact.value = this.draw();
  }

  private save(): Promise<void> {
    return this.session.saveGame('sprint', this.state);
  }

  /** The entry in the record, the best and the plan's count land together. */
  private finish(): void {
    const laps = this.given;
    const { session, course, state, isNewBest } = this;
    const best = isNewBest && { [state.course]: { right: countRight(laps), laps: writeLaps(laps) } };
    const planned = plannedCourse(session);
    void commitAnswer(session, sprintMarking(course, laps, this.ms), 'sprint', {
      game: 'sprint',
      state: { ...state, run: null, bests: { ...state.bests, ...best } },
      edit: planned && asksTheSame(planned, course) && isEarnest(laps) ? finishedRun('sprint') : undefined,
    });
    playSound(isNewBest ? 'victory' : 'item');
    this.step.value = 'finishing';
  }
}
