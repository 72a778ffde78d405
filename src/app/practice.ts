import { batch, signal, type Signal } from '@preact/signals';
import { assignedWork } from '../rules/classroom/steer';
import { markChoice, markTyped, type Marking } from '../rules/learner/answer';
import { practiceQuestion } from '../rules/learner/choose-question';
import { differentFrom } from '../rules/questions/different';
import type { Question } from '../rules/questions/question';
import type { Skill } from '../rules/questions/skill';
import { matchTyped } from '../rules/questions/typed';
import { createRandom } from '../rules/random';
import { newSeed } from '../storage/ids';
import { awaitsCheer, goalOf } from './classroom/goals';
import { LOCK_MS, VERDICT_MS } from './question-times';
import type { Session } from './session';
import { playSound } from './sounds';

export const PRACTICE_LENGTH = 10;

/** `chosen` is the choice that the answer equals, where there is one. */
export type PracticeStep =
  | { name: 'waiting' | 'asking' | 'done' }
  | { name: 'saving' | 'marked' | 'explaining'; marking: Marking; chosen: number | null };

/** Ten untimed questions, or fewer where they reach a goal. Each answer is saved before its verdict shows. */
export class Practice {
  readonly question: Signal<Question>;
  readonly step = signal<PracticeStep>({ name: 'waiting' });
  readonly results = signal<readonly boolean[]>([]);
  private readonly random = createRandom(newSeed());
  private askedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  constructor(
    private readonly session: Session,
    readonly skills: readonly Skill[],
    readonly typed: boolean,
  ) {
    this.question = signal(this.draw());
    this.open();
  }

  choose(index: number): void {
    const question = this.question.value;
    void this.mark(
      markChoice(question, { index, choicesShown: question.choices.length, ms: this.elapsed }),
      index,
    );
  }

  /** Returns a hint where the text cannot be marked, which is no miss. */
  type(text: string): string | undefined {
    const verdict = matchTyped(this.question.value, text);
    if ('hint' in verdict) return verdict.hint;
    void this.mark(
      markTyped(this.question.value, { text, index: verdict.index, ms: this.elapsed }),
      verdict.index,
    );
  }

  next(): void {
    if (this.results.value.length === PRACTICE_LENGTH || awaitsCheer(goalOf(this.session))) {
      playSound('victory');
      this.step.value = { name: 'done' };
      return;
    }
    batch(() => {
      this.question.value = differentFrom(this.question.value, () => this.draw());
      this.open();
    });
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private get elapsed(): number {
    return performance.now() - this.askedAt;
  }

  private draw(): Question {
    const { skills, typed } = this;
    const goal = goalOf(this.session);
    const assigned = goal && skills.every(({ id }) => goal.skills.includes(id));
    const work = assigned ? assignedWork(skills, goal) : { skills };
    return practiceQuestion(
      { learner: this.session.learner.peek(), ...work, typed, now: Date.now() },
      this.random,
    );
  }

  private open(): void {
    this.askedAt = performance.now();
    this.step.value = { name: 'waiting' };
    this.timer = setTimeout(() => (this.step.value = { name: 'asking' }), LOCK_MS);
  }

  private async mark(marking: Marking, chosen: number | null): Promise<void> {
    if (this.step.value.name !== 'asking') return;
    this.step.value = { name: 'saving', marking, chosen };
    await this.session.saver.save({ answers: [this.session.note(marking, 'practice')] });
    if (this.stopped) return;

    const right = marking.outcome === 'right';
    playSound(right ? 'right' : 'wrong');
    batch(() => {
      this.results.value = [...this.results.value, right];
      this.step.value = { name: 'marked', marking, chosen };
    });
    const moveOn = () => (right ? this.next() : (this.step.value = { name: 'explaining', marking, chosen }));
    this.timer = setTimeout(moveOn, VERDICT_MS);
  }
}
