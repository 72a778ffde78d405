import type { Adventure } from '../rules/adventure/adventure';
import type { Quest } from '../rules/castle/quest';
import { adventureFormat } from './adventure/format';
import { castleFormat } from './castle/format';
import type { Format } from './format';

/** What each game saves. A game listed here is loaded, backed up and restored with the rest. */
export interface GameStates {
  adventure: Adventure;
  castle: Quest;
}

export type Game = keyof GameStates;

export const GAME_FORMATS: { [G in Game]: Format<GameStates[G]> } = {
  adventure: adventureFormat,
  castle: castleFormat,
};

export const GAMES = Object.keys(GAME_FORMATS) as Game[];
