import type { Adventure } from '../rules/adventure/adventure';
import type { Quest } from '../rules/castle/quest';
import type { Defense } from '../rules/defense/run';
import { adventureFormat } from './adventure/format';
import { castleFormat } from './castle/format';
import { defenseFormat } from './defense/format';
import type { Format } from './format';

/** What each game saves. A game listed here is loaded, backed up and restored with the rest. */
export interface GameStates {
  adventure: Adventure;
  castle: Quest;
  defense: Defense;
}

export type Game = keyof GameStates;

export const GAME_FORMATS: { [G in Game]: Format<GameStates[G]> } = {
  adventure: adventureFormat,
  castle: castleFormat,
  defense: defenseFormat,
};

export const GAMES = Object.keys(GAME_FORMATS) as Game[];
