import type { FunctionComponent } from 'preact';
import type { Session } from '../../app/players/session';
import type { Game } from '../../games/game';
import type { Grade } from '../../rules/questions/skill';
import type { Message } from '../../rules/words/text';
import type { GameScreens } from '../games/open-game';

/** Work that a game of its own asks. Its topic is any text that the game can read back. */
export interface WorkKind {
  /** Plans store it, so it never changes. */
  id: string;
  name: Message;
  icon: string;
  /** Where the teacher chooses a topic. */
  Picker: FunctionComponent<{ topic: string; onChange(topic: string): void }>;
  firstTopic(grade: Grade): string;
  /** Such as "Sprint: adding". `undefined` for a topic that this tablet lacks, which children then pass over. */
  describe(topic: string): string | undefined;
  /** Reads whatever `describe` and `Picker` need, into a signal. */
  load?(): void;
  /** The goals on offer. The first is the usual one. */
  targets: readonly number[];
  /** Such as "Finish 3 Sprints". */
  task(target: number): string;
  /** For work that counts right answers and not runs: the skill that those answers name. */
  skillOf?(topic: string): string;
  /** The topics that a ready-made year puts before and after one of its units. */
  inYear?(unit: { id: string; grade: Grade }): { before?: string; after?: string };
  game: Game;
  /** Screens whose `enter` goes straight to the work, and which leave with `leaveGame`, past any menu. */
  wayIn(session: Session, topic: string): Promise<GameScreens>;
}
