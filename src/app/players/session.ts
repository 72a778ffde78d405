import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { SKILLS } from '../../content/skills';
import { currentGoal, fitsGoal } from '../../rules/goals/goals';
import type { Answer, Marking, Mode } from '../../rules/learner/answer';
import { learn, learnerFrom, type Learner, type Start } from '../../rules/learner/learner';
import { inOrder, stampAfter } from '../../rules/learner/order';
import type { Edit } from '../../rules/players/card';
import { playerOf } from '../../rules/players/children';
import { changeProfile, changeSettings } from '../../rules/players/edits';
import { isSameLook } from '../../rules/players/looks';
import type { Player, Profile, Settings } from '../../rules/players/player';
import type { Score } from '../../rules/scores';
import { read } from '../../storage/database';
import { deviceId } from '../../storage/device';
import { GAME_IDS, type GameId, type GameStates } from '../../storage/games';
import { holdNothing, readHeld, type Held, type Troubles } from '../../storage/held';
import { newId } from '../../storage/ids';
import type { LearningRecord } from '../../storage/record';
import type { Save } from '../../storage/save';
import type { EarlierGame } from '../../storage/shelf';
import { now } from '../days/clock';
import { localDay } from '../days/local-day';
import { Saver } from '../saves/saver';
import { slotOf, type Slot } from '../saves/slots';

/** What lands in one transaction with a game's state. */
export interface WithSave {
  answers?: Answer[];
  score?: Score;
  edit?: Edit;
  /** The state does not follow from the game before, which goes under Earlier games. */
  replaces?: boolean | Omit<EarlierGame, 'save'>;
}

/** One child's time with the game: who they are, what they have saved and what they know. */
export class Session {
  /** The id of the card that the child's work goes under. */
  readonly card: string;
  readonly player: ReadonlySignal<Player>;
  readonly learner: Signal<Learner>;
  readonly record: LearningRecord;
  readonly saver: Saver;
  private readonly slots: Signal<{ [G in GameId]?: Slot<G> }>;
  private readonly writer: string;
  /** How this session's answers' ids begin. Ids that were all random would be a fifth of a hand-in. */
  private readonly answerIds = newId();
  private latestStamp: number;

  private constructor(
    held: Held,
    troubles: Troubles,
    readonly start?: Start,
  ) {
    this.card = held.own;
    this.writer = held.writer ?? 'unstored';
    this.saver = new Saver(held);
    this.player = computed(() => playerOf(this.saver.cards.value));

    const answers = inOrder(
      held.data.flatMap((child) => child.answers),
      now(),
    );
    const { goals, carriedLevels } = this.player.peek();
    this.record = { answers, unreadable: troubles.answers };
    this.latestStamp = [...answers, ...goals, ...carriedLevels].reduce(
      (top, { stamp }) => Math.max(top, stamp),
      start?.stamp ?? 0,
    );
    this.learner = signal(this.learnAgain());

    const saves = held.data.flatMap((child) => child.saves);
    this.slots = signal(
      Object.fromEntries(GAME_IDS.map((game) => [game, slotOf(game, saves, troubles.games[game])])),
    );
  }

  /** For a player who is not stored yet. */
  static create(player: Player): Session {
    return new Session(holdNothing(player), { answers: [], games: {} });
  }

  /** Rejects where storage cannot be read: a failed load must never pass for a new game. */
  static async open(player: Player): Promise<Session> {
    const { held, troubles } = await read((transaction) => readHeld(transaction, player, deviceId()));
    const wasMoved = held.data.some(({ card }) => card.details.standing);
    const moves = wasMoved ? await import('../../storage/camera/standing') : null;
    return new Session(held, troubles, moves?.startOf(held.data));
  }

  slot<G extends GameId>(game: G): Slot<G> {
    return this.slots.value[game] ?? { status: 'empty' };
  }

  /** The new save descends from every save of the game that the child had. */
  saveGame<G extends GameId>(
    game: G,
    state: GameStates[G],
    { answers, score, edit, replaces }: WithSave = {},
  ): Promise<void> {
    const slot = this.slots.peek()[game] as Slot | undefined;
    const replaced = slot?.status === 'damaged' ? slot.spare : replaces && slot?.status === 'ok' && slot.save;
    const earlier = [
      ...(replaced ? [{ save: replaced, ...(typeof replaces === 'object' && replaces) }] : []),
      ...(slot && 'others' in slot ? slot.others : []).map((save) => ({ save })),
    ];
    const save: Save<G> = { game, state, revision: newId(), savedAt: now(), counters: {} };
    this.slots.value = { ...this.slots.peek(), [game]: { status: 'ok', save, others: [] } };
    return this.withEdit(edit, (edits) =>
      this.saver.save({ drafts: [save], earlier, answers, edits, scores: score && [score] }),
    );
  }

  /** A stamp that comes after everything that the child has done, as far as this tablet knows. */
  nextStamp(): number {
    return (this.latestStamp = stampAfter(this.latestStamp, now()));
  }

  /** Adds to the learning record in memory. The caller saves the answer that it returns. */
  recordAnswer(marking: Marking, mode: Mode): Answer {
    const goal = currentGoal(this.player.peek().goals);
    const answer: Answer = {
      ...marking,
      id: `${this.answerIds}-${this.record.answers.length}`,
      device: deviceId(),
      writer: this.writer,
      number: 0,
      stamp: this.nextStamp(),
      at: Math.max(0, now()),
      mode,
      ...(goal && fitsGoal(goal, marking) && { goal: goal.id }),
    };
    this.record.answers.push(answer);
    this.learner.value = learn(this.learner.peek(), answer, SKILLS);
    return answer;
  }

  edit(edit: Edit): Promise<void> {
    return this.withEdit(edit, (edits) => this.saver.save({ edits }));
  }

  /** Stamps only what differs, so that the rest still gives way to changes made on other tablets. */
  changeProfile({ name, grade, ...look }: Profile): void {
    const before = this.player.peek();
    void this.edit(
      changeProfile({
        ...(name !== before.name && { name }),
        ...(grade !== before.grade && { grade }),
        ...(!isSameLook(look, before) && { look }),
      }),
    );
  }

  changeSettings(changes: Partial<Settings>): void {
    void this.edit(changeSettings(changes));
  }

  /** An edit may change what the learner starts from. */
  private withEdit(edit: Edit | undefined, save: (edits?: Edit[]) => Promise<void>): Promise<void> {
    if (!edit) return save();
    const start = () => JSON.stringify([this.player.peek().grade, this.player.peek().carriedLevels]);
    const before = start();
    const saved = save([edit]);
    if (start() !== before) this.learner.value = this.learnAgain();
    return saved;
  }

  private learnAgain(): Learner {
    const { grade, carriedLevels } = this.player.peek();
    return learnerFrom(this.record.answers, grade, SKILLS, localDay, carriedLevels, undefined, this.start);
  }
}
