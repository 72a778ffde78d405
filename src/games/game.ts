import type { Progress } from '../rules/saves/progress';
import type { Message } from '../rules/words/text';
import type { Format } from '../storage/format';

/** How a game is kept. With this it is loaded, backed up, merged and offered under Earlier games. */
export interface Saving<State> {
  format: Format<State>;
  progress: Progress<State>;
  /** How far a state has come, in a few words: "round 4". */
  describe(state: State): Message;
  /** Whether a child could play on from a state. */
  canResume(state: State): boolean;
  /** False where a state names content that only a newer version has. */
  fitsThisVersion?(state: State): boolean;
}

/** All that the rest of the program knows of a game. It loads with the title, so it imports little. */
export interface Game {
  /** Saves are stored under it, so it never changes. */
  id: string;
  /** Its button's `data-testid`, where that is not `play-` and its id. */
  testId?: string;
  name: Message;
  /** Its folder in every layer. Opening the game loads `ui/FOLDER/screens.tsx`. */
  folder: string;
  /** Its values of `<body data-screen>`. */
  screens: readonly string[];
  /** Those of its screens that `stage/FOLDER/scenes.ts` draws on the canvas. */
  onStage?: readonly string[];
  /** The sprite on its tile. A game with one is on the title. */
  icon?: string;
  /** Sheets of sprites that have to be there before it opens. */
  sheets?: readonly string[];
  saving?: Saving<unknown>;
}
