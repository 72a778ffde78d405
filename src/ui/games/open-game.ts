import { batch, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { enterWhenLoaded } from '../../app/loading/enter-when-loaded';
import { rememberWayBack } from '../../app/navigation/navigation';
import { letsIn } from '../../app/plans/locks';
import type { Session } from '../../app/players/session';
import type { Game } from '../../games/game';
import { loadSheet } from '../../platform/sprites';

/** What a game's `screens.tsx` exports. */
export interface GameScreens {
  /** Sets `screen` to one of its own. */
  enter(session: Session): void;
  Screens: FunctionComponent<{ session: Session; game: Game }>;
}

const LOADERS = import.meta.glob<GameScreens>('../*/screens.tsx');

/** The game that was opened last. */
export const openedGame = signal<{ game: Game; Screens: GameScreens['Screens'] } | null>(null);

async function loadScreens({ folder }: Game): Promise<GameScreens> {
  const load = LOADERS[`../${folder}/screens.tsx`];
  if (!load) throw new Error(`There is no ui/${folder}/screens.tsx.`);
  return load();
}

/** A game's code loads when it is first opened. `screens` gives it another way in than its own `enter`. No lock stops this. */
export function enterGame(game: Game, session: Session, screens = loadScreens(game)): void {
  const sheets = (game.sheets ?? []).map(loadSheet);
  enterWhenLoaded(Promise.all([screens, ...sheets]), ([{ enter, Screens }]) =>
    batch(() => {
      rememberWayBack();
      openedGame.value = { game, Screens };
      enter(session);
    }),
  );
}

/** For every way into a game but the teacher's own work. */
export function openGame(game: Game, session: Session, screens?: Promise<GameScreens>): void {
  if (letsIn(session, game)) enterGame(game, session, screens);
}
