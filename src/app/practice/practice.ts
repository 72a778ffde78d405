import { batch, computed, signal, type Signal } from '@preact/signals';
import { assignedWork } from '../../rules/goals/steer';
import { markingOf, type Marking } from '../../rules/learner/answer';
import { practiceQuestion } from '../../rules/learner/choose-question';
import { wayToPlay } from '../../rules/players/way-to-play';
import { PRACTICE_LENGTH, roundResult, wentWell } from '../../rules/practice/round';
import { differentFrom } from '../../rules/questions/different';
import type { Question } from '../../rules/questions/question';
import type { Skill, Way } from '../../rules/questions/skill';
import { createRandom } from '../../rules/random';
import { newSeed } from '../../storage/ids';
import { now } from '../days/clock';
import { awaitsCheer, goalOf, goalSkills } from '../goals/goals';
import type { Session } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';
import { drawTwin } from '../questions/help';
import { Turn, type Given } from '../questions/turn';
import { playSound } from '../sound/sounds';

/**
 * Ten untimed questions, or fewer where they reach a goal. Its skills must be loaded.
 * A round stands still until `resume`, and can be paused at any step.
 */
export class Practice {
  readonly turn: Signal<Turn>;
  readonly marks = signal<readonly Marking[]>([]);
  readonly done = signal(false);
  /** The example that opens a lesson, while it shows. */
  readonly example = signal<Question | null>(null);
  /** A lesson goes from its example to a question that is half worked, and then to one alone. */
  readonly halfWorked = signal(false);
  /** The skills whose lesson has been offered in this round. */
  private readonly taught = new Set<string>();
  /** Try one like it is not one of the ten. */
  private extra = false;
  private readonly live = signal(false);
  private readonly answering = computed(() => this.live.value && this.example.value === null);
  private readonly random = createRandom(newSeed());

  constructor(
    private session: Session,
    readonly skills: readonly Skill[],
    readonly way: Way,
    { withLesson = false } = {},
  ) {
    this.turn = signal(this.turnFor(this.draw()));
    this.offerLesson(withLesson);
  }

  /** A child who handed the tablet over comes back with a new session. */
  resume(session: Session): void {
    this.session = session;
    this.live.value = true;
  }

  pause(): void {
    this.live.value = false;
  }

  /** From the lesson's example to its half-worked question, or with `skipped` to an ordinary one. */
  leaveExample({ skipped }: { skipped: boolean }): void {
    batch(() => {
      this.example.value = null;
      this.halfWorked.value = this.turn.peek().helped.value = !skipped;
    });
  }

  /** After a miss. */
  tryOneLikeIt(): void {
    this.ask(drawTwin(this.turn.peek().question.peek()));
    this.extra = true;
  }

  next(): void {
    const last = this.turn.peek().question.peek();
    if (
      this.marks.value.length === PRACTICE_LENGTH ||
      (goalSkills(this.session).length > 0 && awaitsCheer(goalOf(this.session)))
    ) {
      this.turn.peek().stop();
      if (wentWell(roundResult(this.marks.value))) playSound('victory');
      this.done.value = true;
    } else this.ask(differentFrom(last, () => this.draw(this.halfWorked.peek() ? last.skill : undefined)));
  }

  private ask(question: Question): void {
    this.turn.peek().stop();
    this.extra = false;
    batch(() => {
      this.halfWorked.value = false;
      this.turn.value = this.turnFor(question);
      this.offerLesson();
    });
  }

  private offerLesson(wanted = false): void {
    const question = this.turn.peek().question.peek();
    const isNew = !this.session.learner.peek().skills.has(question.skill) && !this.taught.has(question.skill);
    if (wanted || isNew) this.example.value = drawTwin(question);
    this.taught.add(question.skill);
  }

  private turnFor(question: Question): Turn {
    const commit = (given: Given) => {
      void this.record(given);
      return true;
    };
    return new Turn(question, { live: this.answering, commit, next: () => this.next() });
  }

  /** `only` keeps to one of the round's skills. */
  private draw(only?: string): Question {
    const { session } = this;
    const skills = this.skills.filter(({ id }) => id === (only ?? id));
    const goal = goalOf(session);
    const assigned = goal && skills.every(({ id }) => goal.skills.includes(id));
    const wanted = (assigned && goal.way) || this.way;
    const way = wayToPlay(session.player.peek()).answers === 'choice' ? 'choice' : wanted;
    const work = assigned ? assignedWork(skills, goal, session.record.answers) : { skills };
    return practiceQuestion({ learner: session.learner.peek(), ...work, way, now: now() }, this.random);
  }

  private async record(given: Given): Promise<void> {
    const turn = this.turn.peek();
    const marking = markingOf(turn.question.peek(), given);
    await commitAnswer(this.session, marking, 'practice');

    playSound(marking.outcome === 'right' ? 'right' : 'wrong');
    batch(() => {
      if (!this.extra) this.marks.value = [...this.marks.value, marking];
      turn.settle(given.response);
    });
  }
}
