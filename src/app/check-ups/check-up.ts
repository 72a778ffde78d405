import { signal } from '@preact/signals';
import { outlineFor } from '../../content/check-ups/topics';
import { CHECK_UP, markingIn, questionsOf, sittingsIn, type Sitting } from '../../rules/check-ups/sittings';
import { markingOf } from '../../rules/learner/answer';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Response } from '../../rules/questions/kinds';
import type { Question } from '../../rules/questions/question';
import { goalOf } from '../goals/goals';
import { finishedRun } from '../goals/runs';
import type { Session } from '../players/session';
import { Turn, type Given } from '../questions/turn';
import { playSound } from '../sound/sounds';

/** The plan's check-up, from where the child left it. It has no clock and shows no verdict. Its skills must be loaded. */
export class CheckUp {
  /** `null` once every question has its answer. */
  readonly turn = signal<Turn | null>(null);
  readonly live = signal(false);
  readonly questions: readonly Question[];
  /** What the child gave since this was opened, by place. */
  readonly responses = new Map<number, Response | null>();
  private readonly sitting: Omit<Sitting, 'answers'>;

  constructor(
    private readonly session: Session,
    topic: string,
  ) {
    const { code = '', right: finished = 0 } = goalOf(session) ?? {};
    const id = `${code}/${finished}`;
    const way = wayToPlay(session.player.peek()).answers === 'choice' ? 'choice' : 'best';
    this.questions = questionsOf(outlineFor(topic), `${session.card} ${id}`, way);
    this.sitting = { id, topic, size: this.questions.length };
    // Two tablets may each have had a part of it.
    if (this.places.length === 0) void session.edit(finishedRun(CHECK_UP));
    this.askNext();
  }

  get answers(): Sitting['answers'] {
    const { id, topic } = this.sitting;
    const own = sittingsIn(this.session.record.answers).find((one) => one.id === id && one.topic === topic);
    return own?.answers ?? new Map();
  }

  /** The places of the questions that were not answered right. */
  get missed(): number[] {
    return [...this.answers].flatMap(([place, { answer }]) => (answer.outcome === 'right' ? [] : [place]));
  }

  /** For a child who does not know, and would otherwise have to guess. */
  pass(): void {
    const turn = this.turn.peek();
    if (turn?.accepting.peek())
      void this.record(turn, { response: null, ms: turn.clock.takenMs, helped: false });
  }

  /** Those that are still to be asked. */
  private get places(): number[] {
    const { answers } = this;
    return [...this.questions.keys()].filter((place) => !answers.has(place));
  }

  private askNext(): void {
    const question = this.questions[this.places[0] ?? NaN];
    const commit = (given: Given) => (void this.record(turn as Turn, given), true);
    const turn = question && new Turn(question, { live: this.live, commit });
    this.turn.value = turn ?? null;
  }

  private async record(turn: Turn, given: Given): Promise<void> {
    const { session } = this;
    const [place = 0, ...later] = this.places;
    turn.hold();
    this.responses.set(place, given.response);
    const marking = markingIn(this.sitting, place, markingOf(turn.question.peek(), given));
    await session.saver.save({
      answers: [session.recordAnswer(marking, CHECK_UP)],
      edits: later.length === 0 ? [finishedRun(CHECK_UP)] : [],
    });
    turn.stop();
    playSound(later.length === 0 ? 'victory' : 'tap');
    this.askNext();
  }
}
