import { CATALOG } from '../content/adventure/catalog';
import { fitsCatalog } from '../rules/adventure/progress';
import { read } from '../storage/database';
import { GAMES, type Game, type GameStates } from '../storage/games';
import { saveFromRow, type Save } from '../storage/saves';
import { readShelf } from '../storage/shelf';
import type { Session } from './session';

export { SHELF_DAYS } from '../storage/shelf';
export type { Game, GameStates, Save };

/** Whether a child could play on from a state. The castle's rules are fetched, to keep them out of the first walk. */
const CAN_GO_ON: { [G in Game]: (state: GameStates[G]) => boolean | Promise<boolean> } = {
  adventure: (adventure) => fitsCatalog(adventure, CATALOG),
  castle: async (quest) => (await import('../rules/castle/quest')).outcomeOf(quest) === 'playing',
  defense: ({ runs }) => Boolean(runs.arcade ?? runs.learning),
};

const canGoOn = <G extends Game>({ game, state }: Save<G>) => CAN_GO_ON[game](state);

/** Replaced saves of every game that can still be brought back, the last replaced first. */
export async function earlierGames(session: Session): Promise<Save[]> {
  const shelf = await read((transaction) => readShelf(transaction, session.player.peek().id, Date.now()));
  const saves: Save[] = [];
  for (const { what, row } of shelf) {
    const game = GAMES.find((known) => known === what);
    if (!game || session.slot(game).status === 'newer') continue;
    const reading = saveFromRow(game, row);
    if (reading.status === 'ok' && (await canGoOn(reading.value))) saves.push(reading.value);
  }
  return saves;
}

/** Makes an earlier game or a last good copy the one being played. The one that it replaces is kept. */
export function bringBack(session: Session, { game, state }: Save): Promise<void> {
  return session.saveGame(game, state, { replaces: true });
}
