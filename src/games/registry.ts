import { ADVENTURE } from './adventure';
import { CASTLE } from './castle';
import { ARCADE, LEARNING } from './defense';
import { PRACTICE } from './practice';
import { SHRINES } from './shrines';
import { TODAY } from './trip';

/** Every game, in the order of the title's tiles. */
export const GAMES = [ADVENTURE, TODAY, SHRINES, ARCADE, LEARNING, CASTLE, PRACTICE] as const;
