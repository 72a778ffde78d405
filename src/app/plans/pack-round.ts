import { signal, type Signal } from '@preact/signals';
import { markingOf } from '../../rules/learner/answer';
import { wordsOf } from '../../rules/questions/question';
import { drawQuestion, PACK_SKILL, type QuizSource } from '../../rules/quiz/source';
import { createRandom } from '../../rules/random';
import { ENGLISH } from '../../rules/words/english';
import { plain } from '../../rules/words/show';
import { newSeed } from '../../storage/ids';
import { goalOf } from '../goals/goals';
import type { Session } from '../players/session';
import { commitAnswer } from '../questions/commit-answer';
import { Turn, type Given } from '../questions/turn';
import { playSound } from '../sound/sounds';

/** A pack's questions, untimed, until the child's goal is reached. It stands still until `resume`. */
export class PackRound {
  readonly turn: Signal<Turn>;
  readonly example = { value: null };
  readonly halfWorked = { value: false };
  private readonly live = signal(false);
  private readonly random = createRandom(newSeed());
  private asked: string[];

  constructor(
    private readonly session: Session,
    private readonly source: QuizSource,
    private readonly onDone: () => void,
  ) {
    const right = new Set(goalOf(session)?.answers.map(({ question }) => question));
    this.asked = source.entries
      .filter(({ question }) => right.has(plain(wordsOf(question), ENGLISH)))
      .map(({ id }) => id);
    this.turn = signal(this.newTurn());
  }

  resume(): void {
    this.live.value = true;
  }

  pause(): void {
    this.live.value = false;
  }

  leaveExample(): void {}

  next(): void {
    this.turn.peek().stop();
    if (goalOf(this.session)?.reached) this.onDone();
    else this.turn.value = this.newTurn();
  }

  private newTurn(): Turn {
    const { question, asked } = drawQuestion(this.source, this.asked, this.random);
    this.asked = asked;
    const commit = (given: Given) => {
      void this.record(given);
      return true;
    };
    return new Turn(question, { live: this.live, commit, next: () => this.next() });
  }

  private async record(given: Given): Promise<void> {
    const turn = this.turn.peek();
    const marking = markingOf(turn.question.peek(), given);
    await commitAnswer(this.session, { ...marking, skill: PACK_SKILL }, 'practice');
    playSound(marking.outcome === 'right' ? 'right' : 'wrong');
    turn.settle(given.response);
  }
}
