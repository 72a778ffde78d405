import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Talk } from '../../rules/trip/today';
import { Turn, type Given } from '../questions/turn';
import { whenLoaded } from '../questions/when-loaded';
import { playSound } from '../sound/sounds';
import type { TripGame } from './game';

/** The real-time side of a visitor or a lesson: a turn for each question. It stands still until `resume`. */
export class TalkRound {
  readonly talk = computed((): Talk => (this.latest = this.game.trip.talk ?? this.latest));
  readonly example = computed(() => this.talk.value.example ?? null);
  readonly halfWorked = computed(() => this.talk.value.halfWorked);
  readonly turn: Signal<Turn>;
  private readonly showing = signal(false);
  private readonly live = computed(() => this.showing.value && !this.example.value);
  private readonly stopListening: () => void;

  constructor(
    private readonly game: TripGame,
    private latest: Talk,
  ) {
    this.turn = signal(this.newTurn());
    this.showVerdict();
    this.stopListening = game.events.listen((event) => {
      if (event.type === 'answered') playSound(event.marking.outcome === 'right' ? 'right' : 'wrong');
      if (event.type === 'answered') this.showVerdict();
      if (event.type !== 'question-asked') return;
      this.turn.peek().stop();
      this.turn.value = this.newTurn();
    });
  }

  resume(): void {
    this.showing.value = true;
  }

  pause(): void {
    this.showing.value = false;
  }

  leaveExample({ skipped }: { skipped: boolean }): void {
    batch(() => {
      this.game.send({ type: 'leave-example', skipped });
      this.turn.peek().helped.value = !skipped;
    });
  }

  next(): void {
    const turn = this.turn.peek();
    whenLoaded(
      () => this.game.skillsInPlay,
      () => this.turn.peek() === turn && this.game.send({ type: 'go-on' }),
    );
  }

  stop(): void {
    this.stopListening();
    this.turn.peek().stop();
  }

  private newTurn(): Turn {
    const { question, halfWorked } = this.talk.peek();
    const commit = ({ response, ...how }: Given) =>
      response !== null && !this.game.send({ type: 'reply', response, ...how });
    return new Turn(question, { live: this.live, commit, next: () => this.next() }, { helped: halfWorked });
  }

  private showVerdict(): void {
    const { given } = this.talk.peek();
    if (given !== undefined) this.turn.peek().settle(given);
  }
}
