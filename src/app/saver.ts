import { signal } from '@preact/signals';
import type { Answer } from '../rules/learner/answer';
import type { Player } from '../rules/players/player';
import type { Score } from '../rules/scores';
import { explainFailure, write, type Failure, type Writer } from '../storage/database';
import type { Game } from '../storage/games';
import { appendAnswers } from '../storage/record';
import { continueSave, replaceSave, type Save } from '../storage/saves';
import { addScores } from '../storage/scores';
import { writePlayer } from '../storage/write-player';

/** `slow`: a write is taking too long. `overtaken`: the stored save is no longer the one that this tab read. */
export type SaveProblem = Failure | 'slow' | 'overtaken';

export interface Changes {
  player?: Player;
  answers?: readonly Answer[];
  score?: Score;
  save?: Save;
  /** The save does not follow from the stored one, which goes onto the shelf. */
  replaces?: boolean;
}

/** The longest that a verdict waits for its save. */
const PATIENCE_MS = 500;

/** Writes one player's changes in order. What fails to land is kept, and goes with the next write. */
export class Saver {
  readonly problem = signal<SaveProblem | null>(null);
  readonly pendingScores: Score[] = [];
  private player: Player | undefined;
  private answers: Answer[] = [];
  private readonly saves = new Map<Game, Save>();
  /** The revision that each stored save is expected to have. `null` where it is to be replaced. */
  private readonly expected = new Map<Game, string | null>();
  private queue = Promise.resolve();

  constructor(
    private readonly playerId: string,
    stored: readonly Save[],
  ) {
    for (const { game, revision } of stored) this.expected.set(game, revision);
  }

  get hasPending(): boolean {
    return Boolean(this.player) || this.answers.length + this.pendingScores.length + this.saves.size > 0;
  }

  /** Resolves when the changes have landed or failed, or after half a second with `problem` set. */
  save({ player, answers = [], score, save, replaces }: Changes = {}): Promise<void> {
    this.player = player ?? this.player;
    this.answers.push(...answers);
    if (score) this.pendingScores.push(score);
    if (save) this.saves.set(save.game, save);

    this.queue = this.queue.then(() => {
      if (save && replaces) this.expected.set(save.game, null);
      return this.writePending();
    });
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.problem.value ??= 'slow';
        resolve();
      }, PATIENCE_MS);
      void this.queue.then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  private async writePending(): Promise<void> {
    if (!this.hasPending) return;
    const { player, playerId } = this;
    const answers = [...this.answers];
    const scores = [...this.pendingScores];
    const saves = [...this.saves.values()];

    try {
      const landed = await write(async (transaction) => {
        if (player) await writePlayer(transaction, player);
        // Answers only ever add to the record, so they land even where another tab has taken over the save.
        await appendAnswers(transaction, playerId, answers);
        await addScores(transaction, playerId, scores);
        const written: Save[] = [];
        for (const save of saves) if (await this.writeSave(transaction, save)) written.push(save);
        return written;
      });

      if (this.player === player) this.player = undefined;
      this.answers.splice(0, answers.length);
      this.pendingScores.splice(0, scores.length);
      for (const save of landed) this.expected.set(save.game, save.revision);
      for (const save of saves) if (this.saves.get(save.game) === save) this.saves.delete(save.game);
      if (landed.length < saves.length) this.problem.value = 'overtaken';
      else this.report(null);
    } catch (error) {
      this.report(explainFailure(error));
    }
  }

  private writeSave(transaction: Writer, save: Save): Promise<boolean> {
    const after = this.expected.get(save.game);
    return after
      ? continueSave(transaction, this.playerId, save, after)
      : replaceSave(transaction, this.playerId, save, save.savedAt);
  }

  private report(problem: SaveProblem | null): void {
    if (this.problem.value !== 'overtaken') this.problem.value = problem;
  }
}
