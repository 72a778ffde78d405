import { batch, computed, effect, signal } from '@preact/signals';
import { SKILLS } from '../../content/skills';
import { countdownSeconds } from '../../rules/battle/timer';
import { isHasty, markingOf } from '../../rules/learner/answer';
import { wayToPlay } from '../../rules/players/way-to-play';
import { differentFrom } from '../../rules/questions/different';
import { spokenOf } from '../../rules/questions/printed';
import type { Question } from '../../rules/questions/question';
import { leadInMs, type Timing } from '../../rules/questions/timing';
import { createRandom } from '../../rules/random';
import { leadInOf, questionFor, skillsInPlay, type Pupil } from '../../rules/together/questions';
import type { RunEvent } from '../../rules/together/run';
import { owesPart, type Seat, type Shield } from '../../rules/together/shield';
import { otherLanguage, type LanguageId } from '../../rules/words/language';
import { newSeed } from '../../storage/ids';
import { now } from '../days/clock';
import { fetchLanguage } from '../language/language';
import { deviceLanguage } from '../language/wanted';
import { recoverFromFailedLoad } from '../loading/reloads';
import type { Session } from '../players/session';
import { after } from '../questions/after';
import { commitAnswer } from '../questions/commit-answer';
import { Turn, type Given } from '../questions/turn';
import { fetchSkills } from '../questions/when-loaded';
import type { Team } from './team';

/** How long a child sees their part in the shield. */
const PART_SHOWS_MS = 1600;
const LONGEST_WAIT_MS = 300_000;

/** One child's side of a run: their questions, their clock and their record. */
export class Teammate {
  /** `null` at a shield, and until the first question has loaded. */
  readonly turn = signal<Turn | null>(null);
  /** The shield that they are at. It stays in view for a moment after it has gone from the run. */
  readonly shield = signal<Shield | null>(null);
  /** That of the latest turn. */
  timing = signal<Timing | null>(null);
  readonly waitingForVoice = computed(() => this.team.voice.line.value[1]?.seat === this.seat);
  /** Whether their last answer was a mashed button. */
  wasHasty = false;
  private readonly random = createRandom(newSeed());
  private readonly fighting = computed(() => this.team.run.value.phase === 'fighting');
  private readonly partPlaced = computed(() => typeof this.shield.value?.parts[this.seat] === 'number');
  private last?: Question;
  private stopped = false;

  constructor(
    readonly team: Team,
    readonly seat: Seat,
    readonly session: Session,
  ) {}

  get pupil(): Pupil {
    const { player, learner, record } = this.session;
    return { player: player.peek(), learner: learner.peek(), answers: record.answers, skills: SKILLS };
  }

  get language(): LanguageId {
    return this.session.player.value.settings.language;
  }

  get otherLanguage(): LanguageId {
    return otherLanguage(this.language, deviceLanguage.value);
  }

  /** Whether they are at a break. A verdict or an explanation is seen to its end first. */
  get resting(): boolean {
    return (
      !this.fighting.value && !this.shield.value && (this.turn.value?.step.value ?? 'asking') === 'asking'
    );
  }

  start(): () => void {
    const stops = [
      effect(() => {
        const turn = this.turn.value;
        if (this.fighting.value) return;
        turn?.clock.allowReadingAgain();
        return turn?.hold();
      }),
      effect(() => this.allowForVoice()),
      this.team.events.listen((event) => this.followShield(event)),
      effect(() => (this.partPlaced.value ? after(PART_SHOWS_MS, () => this.next()) : undefined)),
    ];
    this.next();
    return () => {
      this.stopped = true;
      this.turn.peek()?.stop();
      for (const stop of stops) stop();
    };
  }

  /** Moves on from a verdict, an explanation or a shield. */
  next(): void {
    const { shield, phase } = this.team.run.peek();
    this.turn.peek()?.stop();
    if (phase === 'fighting' && owesPart(shield, this.seat)) this.show(null, shield);
    else this.ask().catch(recoverFromFailedLoad);
  }

  /** Shows the question in the other language, or in their own again. */
  async switchLanguage(turn: Turn): Promise<void> {
    const release = turn.hold();
    await fetchLanguage(this.otherLanguage).catch(recoverFromFailedLoad).finally(release);
    turn.inOtherLanguage.value = !turn.inOtherLanguage.value;
  }

  private show(turn: Turn | null, shield: Shield | null): void {
    batch(() => ([this.turn.value, this.shield.value] = [turn, shield]));
  }

  /** Nothing runs out while the voice is busy with the partner, and the wait is added to the time to read. */
  private allowForVoice(): (() => void) | undefined {
    const [turn, { timing }, since] = [this.turn.value, this, performance.now()];
    const usual = timing.peek();
    if (!this.waitingForVoice.value || !turn || !usual) return;
    const allow = (ms: number) => void (timing.value = { ...usual, leadIn: usual.leadIn + ms });
    allow(LONGEST_WAIT_MS);
    return () => allow(performance.now() - since);
  }

  private followShield(event: RunEvent): void {
    if (!this.shield.peek() || this.partPlaced.peek()) return;
    if (event.type === 'lost') this.next();
    else if ('shield' in event) this.shield.value = event.shield;
  }

  private async ask(): Promise<void> {
    const [asking, { pupil }] = [this.turn.peek(), this];
    // The skills name the words that are needed, so they go first.
    await Promise.all([fetchSkills(skillsInPlay(pupil)), fetchLanguage(this.language)]);
    if (this.stopped || this.turn.peek() !== asking) return;
    const question = differentFrom(this.last, () => questionFor(pupil, now(), this.random));
    this.timing = signal(this.timingOf(question));
    this.last = question;
    const turn: Turn = new Turn(question, {
      live: this.team.live,
      timing: this.timing,
      commit: (given) => {
        void this.record(turn, given);
        return true;
      },
      next: () => this.next(),
    });
    this.show(turn, null);
  }

  /** As in a battle, where a child's first question never runs out. */
  private timingOf(question: Question): Timing {
    const player = this.session.player.peek();
    const { pace } = wayToPlay(player);
    const seconds = this.last ? countdownSeconds({ traits: [] }, { pace }) : null;
    const heard = player.settings.readAloud ? spokenOf(question) : undefined;
    return {
      leadIn: leadInMs(question, leadInOf(question, SKILLS), pace, heard),
      countdown: seconds && seconds * 1000,
    };
  }

  private async record(turn: Turn, given: Given): Promise<void> {
    const question = turn.question.peek();
    const marking = markingOf(question, given);
    await commitAnswer(this.session, marking, 'together');
    if (this.stopped) return;
    this.wasHasty = isHasty(marking);
    const right = marking.outcome === 'right';
    batch(() => {
      turn.settle(given.response);
      this.team.send({ type: 'answer', seat: this.seat, right, leadIn: leadInOf(question, SKILLS) });
    });
  }
}
