import { ADVENTURE } from './adventure';
import { CASTLE } from './castle';
import { ARCADE, LEARNING } from './defense';
import { PRACTICE } from './practice';
import { SHRINES } from './shrines';
import { SPRINT } from './sprint';
import { TOGETHER } from './together';
import { TODAY } from './trip';
import { VILLAGE } from './village';

/** Every game, in the order of the title's tiles. */
export const GAMES = [
  ADVENTURE,
  VILLAGE,
  TODAY,
  SHRINES,
  ARCADE,
  LEARNING,
  CASTLE,
  TOGETHER,
  SPRINT,
  PRACTICE,
] as const;
