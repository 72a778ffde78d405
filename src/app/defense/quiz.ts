import { computed, effect, signal, untracked } from '@preact/signals';
import { SKILLS } from '../../content/skills';
import { quizTiming } from '../../rules/defense/quiz';
import type { Phase } from '../../rules/defense/run';
import { wayToPlay } from '../../rules/players/way-to-play';
import type { Response } from '../../rules/questions/kinds';
import { Turn, type Given } from '../questions/turn';
import type { Match } from './match';

/** A run's questions in real time: a turn for each, which is saved with what is selected and with its clock. */
export class Quiz {
  /** From a question to the end of its verdict. */
  readonly turn = signal<Turn | null>(null);
  /** True from an answer until its verdict is first put away, so that a prize is never announced twice. */
  readonly justMarked = signal(false);
  readonly timing = computed(() => {
    const { phase } = this.match.run.value;
    if (phase.name !== 'asking') return null;
    const player = this.match.session.player.value;
    const { question } = phase;
    const leadIn = SKILLS.find(({ id }) => id === question.skill)?.levels[question.level].leadIn;
    return quizTiming(
      question,
      { pace: wayToPlay(player).pace, readAloud: player.settings.readAloud },
      leadIn,
    );
  });

  private readonly live = computed(() => this.match.covered.value && !this.match.halted.value);
  private readonly stops: (() => void)[];

  constructor(private readonly match: Match) {
    this.stops = [
      effect(() => {
        const { phase } = match.run.value;
        untracked(() => this.follow(phase));
      }),
      effect(() => {
        if (match.paused.value) this.justMarked.value = false;
      }),
      // Closing the game after Show me must not make the answer the child's own.
      effect(() => {
        if (this.turn.value?.helping.value) untracked(() => void match.save());
      }),
      () => this.turn.peek()?.stop(),
    ];
  }

  /** Nothing is marked until it is submitted, or the time runs out. */
  select(response: Response): void {
    this.turn.peek()?.respond(response);
    void this.match.save();
  }

  /** A phase as it is saved: an open question keeps its selection and its clock. */
  withThinking(phase: Phase): Phase {
    const turn = this.turn.peek();
    if (phase.name !== 'asking' || turn?.question.peek() !== phase.question) return phase;
    return {
      ...phase,
      thinking: {
        response: turn.response.peek(),
        spentMs: Math.round(turn.clock.spentMs),
        ...(turn.helped.peek() && { helped: true }),
      },
    };
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private follow(phase: Phase): void {
    const question = 'question' in phase ? phase.question : undefined;
    if (this.turn.value?.question.value !== question) {
      const host = { live: this.live, timing: this.timing, commit: (given: Given) => this.commit(given) };
      this.turn.value?.stop();
      this.turn.value = question ? new Turn(question, host, 'thinking' in phase ? phase.thinking : {}) : null;
    }
    if (phase.name === 'marked' && !this.turn.value?.verdict.value) this.turn.value?.settle(phase.chosen);
  }

  private commit(given: Given): boolean {
    this.justMarked.value = true;
    return !this.match.send({ type: 'answer', ...given });
  }
}
