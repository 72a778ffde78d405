import { computed, effect, signal } from '@preact/signals';
import { quizTiming } from '../../rules/defense/quiz';
import { settings } from '../preferences';
import { LOCK_MS } from '../question-times';
import type { Match } from './match';

/** The real-time side of a question: its clock, which a pause stops, and the lock against double taps. */
export class QuizTurn {
  /** When the question would have gone up had there been no pause; `null` while no clock runs. */
  readonly askedAt = signal<number | null>(null);
  readonly locked = signal(true);
  readonly timing = computed(() => {
    const { phase } = this.match.run.value;
    return phase.name === 'asking' ? quizTiming(phase.question, settings.value) : null;
  });

  private spentMs = 0;
  private readonly stops: (() => void)[];

  constructor(private readonly match: Match) {
    this.stops = [effect(() => this.runClock()), effect(() => this.lockBriefly())];
  }

  /** `null` where the time has run out. */
  submit(chosen: string | null): void {
    const askedAt = this.askedAt.peek();
    if (askedAt === null) return;
    this.locked.value = true;
    this.match.send({ type: 'answer', chosen, ms: performance.now() - askedAt });
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private get showing(): boolean {
    return this.match.covered.value && !this.match.halted.value;
  }

  private runClock(): (() => void) | undefined {
    const timing = this.timing.value;
    if (!timing) this.spentMs = 0;
    if (!timing || !this.showing) return;

    const askedAt = performance.now() - this.spentMs;
    this.askedAt.value = askedAt;
    const { leadIn, countdown } = timing;
    const deadline =
      countdown === null ? undefined : setTimeout(() => this.submit(null), leadIn + countdown - this.spentMs);
    return () => {
      clearTimeout(deadline);
      this.spentMs = performance.now() - askedAt;
      this.askedAt.value = null;
    };
  }

  private lockBriefly(): (() => void) | undefined {
    this.locked.value = true;
    if (!this.showing || !['asking', 'marked'].includes(this.match.phase.value)) return;
    const timer = setTimeout(() => (this.locked.value = false), LOCK_MS);
    return () => clearTimeout(timer);
  }
}
