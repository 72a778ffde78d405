import type { Game, GameStates, Save } from '../../app/earlier-games';
import { counted, dateAndTime } from '../wording';

export const GAME_NAMES: Record<Game, string> = {
  adventure: 'Adventure',
  castle: 'Number Castle',
  defense: 'Village Defense',
};

const PROGRESS: { [G in Game]: (state: GameStates[G]) => string } = {
  adventure: ({ stats }) => `with ${counted(stats.battlesWon, 'battle')} won`,
  castle: ({ guesses: { length } }) => `with ${length} ${length === 1 ? 'guess' : 'guesses'} made`,
  defense: ({ runs: { arcade, learning } }) =>
    [arcade && `Arcade Mode at round ${arcade.round}`, learning && `Learning Mode at round ${learning.round}`]
      .filter(Boolean)
      .join(' and '),
};

/** When it was saved, and how far it had come. */
export function describeSave<G extends Game>({ game, state, savedAt }: Save<G>): string {
  return `${dateAndTime(savedAt)}, ${PROGRESS[game](state)}`;
}
