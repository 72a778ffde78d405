import { signal, type Signal } from '@preact/signals';
import { CATALOG } from '../content/adventure/catalog';
import { SKILLS } from '../content/skills';
import { fitsCatalog } from '../rules/adventure/progress';
import { stampAfter } from '../rules/latest';
import type { Answer, Marking, Mode } from '../rules/learner/answer';
import { mergeCarried, type CarriedLevel } from '../rules/learner/carried';
import { learn, learnerFrom, type Learner } from '../rules/learner/learner';
import type { Player, Profile, Settings } from '../rules/players/player';
import { read } from '../storage/database';
import { deviceId } from '../storage/device';
import { GAMES, type Game, type GameStates } from '../storage/games';
import { newId } from '../storage/ids';
import { readRecord, type LearningRecord } from '../storage/record';
import { readSlot, type Save, type Slot } from '../storage/saves';
import { localDay } from './local-day';
import { Saver, type Changes } from './saver';

const learnerOf = ({ grade, carriedLevels }: Player, { answers }: LearningRecord) =>
  learnerFrom(answers, grade, SKILLS, localDay, carriedLevels);

type Slots = { [G in Game]?: Slot<G> };

/** One child's time with the game: who they are, what they have saved and what they know. */
export class Session {
  readonly player: Signal<Player>;
  readonly learner: Signal<Learner>;
  readonly saver: Saver;
  private readonly slots: Signal<Slots>;

  private constructor(
    player: Player,
    readonly record: LearningRecord,
    slots: Slots,
  ) {
    this.player = signal(player);
    this.learner = signal(learnerOf(player, record));
    this.slots = signal(slots);
    this.saver = new Saver(player.id, this.saves());
  }

  static create(player: Player): Session {
    return new Session(player, { answers: [], unreadable: [] }, {});
  }

  /** Rejects where storage cannot be read: a failed load must never pass for a new game. */
  static async open(player: Player): Promise<Session> {
    const [record, ...stored] = await read((transaction) => {
      const slotOf = async (game: Game) => [game, await readSlot(transaction, player.id, game)] as const;
      return Promise.all([readRecord(transaction, player.id), ...GAMES.map(slotOf)]);
    });
    const slots = Object.fromEntries(stored) as Slots;
    const { adventure } = slots;
    if (adventure?.status === 'ok' && !fitsCatalog(adventure.save.state, CATALOG))
      slots.adventure = { status: 'newer' };
    return new Session(player, record, slots);
  }

  slot<G extends Game>(game: G): Slot<G> {
    return this.slots.value[game] ?? { status: 'empty' };
  }

  saves(): Save[] {
    return GAMES.map((game) => this.slot(game)).flatMap((slot) => (slot.status === 'ok' ? [slot.save] : []));
  }

  /** Saves a game's state together with the answers that led to it and any score, in one transaction. */
  saveGame<G extends Game>(
    game: G,
    state: GameStates[G],
    extras: Pick<Changes, 'answers' | 'score' | 'replaces'> = {},
  ): Promise<void> {
    const save: Save<G> = { game, state, revision: newId(), savedAt: Date.now() };
    this.slots.value = { ...this.slots.peek(), [game]: { status: 'ok', save } };
    return this.saver.save({ save, ...extras });
  }

  /** Adds to the learning record in memory. The caller saves the answer that it returns. */
  note(marking: Marking, mode: Mode): Answer {
    const answer = { ...marking, id: newId(), device: deviceId(), at: Date.now(), mode };
    this.record.answers.push(answer);
    this.learner.value = learn(this.learner.peek(), answer, SKILLS);
    return answer;
  }

  changeProfile(profile: Profile): void {
    this.changePlayer({
      ...profile,
      profileChangedAt: stampAfter(this.player.peek().profileChangedAt, Date.now()),
    });
    this.learner.value = learnerOf(this.player.peek(), this.record);
  }

  carryLevel(level: CarriedLevel): void {
    this.changePlayer({ carriedLevels: mergeCarried(this.player.peek().carriedLevels, [level]) });
    this.learner.value = learnerOf(this.player.peek(), this.record);
  }

  changeSettings(changes: Partial<Settings>): void {
    const { settings, changedAt } = this.player.peek();
    this.changePlayer({
      settings: { ...settings, ...changes },
      changedAt: stampAfter(changedAt, Date.now()),
    });
  }

  changePlayer(changes: Partial<Player>): void {
    this.player.value = { ...this.player.peek(), ...changes };
    void this.saver.save({ player: this.player.peek() });
  }
}
