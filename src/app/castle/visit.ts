import { batch, signal } from '@preact/signals';
import { excuse, greet, OUT_OF_GUESSES, ponder, reactTo, type Reaction } from '../../content/castle/genie';
import { toldSoFar } from '../../rules/castle/clues';
import {
  beginQuest,
  giveUp,
  makeGuess,
  outcomeOf,
  type Challenge,
  type Quest,
} from '../../rules/castle/quest';
import { scoreFor } from '../../rules/castle/score';
import { FIRST_CHALLENGE, LONGEST_IDENTITY } from '../../rules/castle/setup';
import { firstCharacters } from '../../rules/players/names';
import { createRandom } from '../../rules/random';
import { newId, newSeed } from '../../storage/ids';
import { now } from '../days/clock';
import { screen } from '../navigation/navigation';
import type { Session } from '../players/session';
import { playSound } from '../sound/sounds';

const PONDER_MS = 450;
/** How long the genie's last word stays before the ending. */
const LAST_WORD_MS = 1600;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function questInProgress(session: Session): Quest | null {
  const slot = session.slot('castle');
  return slot.status === 'ok' && outcomeOf(slot.save.state) === 'playing' ? slot.save.state : null;
}

/** The good copy of a damaged save, where it can be played on. */
export function spareQuest(session: Session): Quest | null {
  const slot = session.slot('castle');
  const spare = slot.status === 'damaged' && slot.spare?.state;
  return spare && outcomeOf(spare) === 'playing' ? spare : null;
}

/** The quest that beginning another would put an end to. */
export const unfinishedQuest = (session: Session) => questInProgress(session) ?? spareQuest(session);

/** A quest as far as the genie has answered it, and what he is saying. */
export interface Scene {
  quest: Quest;
  reaction: Reaction;
}

function sceneOf(quest: Quest): Scene {
  const clue = toldSoFar(quest).clues.at(-1);
  if (outcomeOf(quest) === 'lost') return { quest, reaction: OUT_OF_GUESSES };
  return { quest, reaction: clue ? reactTo(clue) : greet(quest) };
}

/** One stay in the castle, of any number of quests. Each guess is saved before the genie answers it. */
export class Visit {
  readonly scene = signal<Scene | null>(null);
  /** The quest with the guess that the genie is still pondering. */
  readonly pondered = signal<Quest | null>(null);
  private left = false;

  constructor(private readonly session: Session) {
    const quest = questInProgress(session);
    if (quest) this.scene.value = sceneOf(quest);
  }

  /** What the form starts with: the last range and difficulty, and the name that was used in this stay. */
  suggestion(): Challenge {
    const slot = this.session.slot('castle');
    const { range, difficulty } = slot.status === 'ok' ? slot.save.state : FIRST_CHALLENGE;
    const ownName = firstCharacters(this.session.player.peek().name, LONGEST_IDENTITY);
    return { name: this.scene.peek()?.quest.name ?? ownName, range, difficulty };
  }

  begin(challenge: Challenge): void {
    this.takeUp(beginQuest(challenge, newId(), createRandom(newSeed())));
  }

  /** Plays on from `quest`, which is new or the good copy of a damaged save. */
  takeUp(quest: Quest): void {
    void this.session.saveGame('castle', quest, { replaces: unfinishedQuest(this.session) !== null });
    batch(() => {
      this.show(sceneOf(quest));
      screen.value = 'castle';
    });
  }

  async guess(typed: string): Promise<void> {
    const before = this.scene.value?.quest;
    if (!before || this.pondered.value) return;
    const quest = makeGuess(before, typed);
    if ('reason' in quest) {
      if (quest.reason !== 'over') this.show({ quest: before, reaction: excuse(quest, before.range) });
      return;
    }

    batch(() => {
      this.pondered.value = quest;
      this.show({ quest: before, reaction: ponder(quest.guesses.at(-1) ?? 0) });
    });
    const saved = this.session.saveGame('castle', quest, { score: scoreFor(quest, now()) });
    await Promise.all([saved, pause(PONDER_MS)]);
    if (this.left || this.pondered.value !== quest) return;
    batch(() => {
      this.pondered.value = null;
      this.show(sceneOf(quest));
    });

    if (outcomeOf(quest) === 'playing') return;
    await pause(LAST_WORD_MS);
    if (!this.left && screen.value === 'castle' && this.scene.value?.quest === quest)
      screen.value = 'castle-end';
  }

  /** A guess that is being pondered still counts, so giving up never takes a win away. */
  giveUp(): void {
    const latest = this.pondered.value ?? this.scene.value?.quest;
    if (!latest) return;
    const quest = giveUp(latest);
    if (quest !== latest) {
      void this.session.saveGame('castle', quest);
      playSound('defeat');
    }
    batch(() => {
      this.pondered.value = null;
      this.scene.value = sceneOf(quest);
      screen.value = 'castle-end';
    });
  }

  playAgain(): void {
    screen.value = 'castle-setup';
  }

  leave(): void {
    this.left = true;
  }

  private show(scene: Scene): void {
    playSound(scene.reaction.sound);
    this.scene.value = scene;
  }
}
