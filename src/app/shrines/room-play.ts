import { computed, signal } from '@preact/signals';
import { sameContents } from '../../rules/contents';
import { nextStep, type Step } from '../../rules/shrines/guide';
import type { Tried } from '../../rules/shrines/marking';
import type { Deal, Piece, Puzzle, Run } from '../../rules/shrines/puzzle';
import { QuestionClock } from '../questions/question-clock';

/** Who plans: the child alone, the child after the paw, or Mimi while the child watches. */
export type Planner = 'child' | 'paw' | 'mimi';

interface Options {
  planner?: Planner;
  /** Stores the result. Nothing of it shows until this resolves. */
  commit?(tried: Tried): Promise<unknown>;
}

/** One room, from its empty plan to the end of its run. It knows no player, level or lantern. */
export class RoomPlay {
  readonly planner: Planner;
  readonly phase = signal<'planning' | 'running' | 'over'>('planning');
  readonly run = signal<Run | null>(null);
  readonly clock = new QuestionClock();
  private readonly plans = signal<readonly unknown[]>([]);

  readonly plan = computed(() => this.plans.value.at(-1));
  readonly canUndo = computed(() => this.phase.value === 'planning' && this.plans.value.length > 1);
  readonly canGo = computed(
    () => this.phase.value === 'planning' && this.puzzle.isReady(this.deal.room, this.plan.value),
  );
  /** What the paw points at. */
  readonly step = computed((): Step | null =>
    this.planner !== 'child' && this.phase.value === 'planning'
      ? nextStep(this.puzzle, this.deal, this.plan.value)
      : null,
  );

  constructor(
    readonly puzzle: Puzzle,
    readonly deal: Deal<unknown>,
    private readonly options: Options = {},
  ) {
    this.planner = options.planner ?? 'child';
    this.plans.value = [puzzle.emptyPlan(deal.room)];
  }

  press(...pieces: Piece[]): void {
    if (this.phase.peek() !== 'planning') return;
    const before = this.plan.peek();
    const plan = pieces.reduce((now, piece) => this.puzzle.press(this.deal.room, now, piece), before);
    if (!sameContents(plan, before)) this.plans.value = [...this.plans.peek(), plan];
  }

  undo(): void {
    if (this.canUndo.peek()) this.plans.value = this.plans.peek().slice(0, -1);
  }

  async go(): Promise<void> {
    if (!this.canGo.peek()) return;
    this.phase.value = 'running';
    const plan = this.plan.peek();
    const run = this.puzzle.run(this.deal.room, plan);
    await this.options.commit?.({ ...this.deal, plan, solved: run.solved, ms: this.clock.takenMs });
    this.run.value = run;
  }

  /** The view has shown the whole run. */
  finish(): void {
    if (this.run.peek()) this.phase.value = 'over';
  }
}
