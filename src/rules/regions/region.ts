import type { ItemId } from '../battle/items';
import type { Grade } from '../questions/skill';
import type { Random } from '../random';
import type { Terrain, TileMap } from '../walking/tile-map';
import type { Message } from '../words/text';

/** How a battle stands, with the present answer counted. On a miss, `streak` is the one that was just lost. */
export interface Tally {
  answered: number;
  correct: number;
  enemyHp: number;
  streak: number;
}

/** A twist on the battle rules. Each hook is optional, and an enemy may have several traits. */
export interface Trait {
  /**
   * Told as a battle begins, and in the bestiary. It is given this child's seconds of countdown against the enemy,
   * or `null` where nothing runs out, and gives `null` where the trait then does nothing.
   */
  describe(seconds: number | null): Message | null;
  /** Changes the seconds of countdown, before Hard Mode, items and pace do. */
  countdown?(seconds: number): number;
  hidesCountdown?: boolean;
  /** Mimi hits only after two right answers in a row. */
  pairsQuestions?: boolean;
  /** The HP that it gains from a wrong answer. */
  healsOnWrong?: number;
  /** The second of the countdown at which the choices change places. */
  reshufflesAt?: number;
  /** Changes the damage of Mimi's hit, before Catnip does. It is never below 1. */
  takes?(damage: number, tally: Tally): number;
  /** Changes the damage of its own hit. At 0 it misses. */
  deals?(damage: number, tally: Tally): number;
  /** The item that it always leaves behind. */
  drops?: ItemId;
}

export interface Enemy {
  id: string;
  name: Message;
  rank: 'common' | 'elite' | 'boss';
  hp: number;
  /** Ids of the skills that it asks. */
  skills: readonly string[];
  traits: readonly Trait[];
  sprite: string;
  hurtSprite: string;
}

export interface Friend {
  name: Message;
  sprite: string;
  /** Each visit tells the next of these. */
  lines: readonly Message[];
}

/** One picture and caption of a cutscene. */
export interface Slide {
  backdrop: string;
  speaker?: Message;
  text: Message;
  /** `x` and `size` are percentages of the picture's width; `lift` raises an actor off the ground. */
  actors: readonly {
    sprite: string;
    x: number;
    size: number;
    lift?: number;
    move: 'bob' | 'hop' | 'float' | 'sneak' | 'drop';
  }[];
}

export interface Look extends Terrain {
  badge: string;
  door: string;
  openDoor: string;
  backdrop: Backdrop;
  bossBackdrop: Backdrop;
}

/** A battle's picture, the flat color that continues it downward, and the spot that each fighter stands on. */
export interface Backdrop {
  sprite: string;
  floor: string;
  spot: string;
}

export interface Region {
  /** Stored in saves, so it never changes. */
  id: string;
  name: Message;
  /** One word, for a tab. */
  shortName: Message;
  topic: Message;
  /** The lowest grade that world select marks it for. */
  fromGrade: Grade;
  /** The enemies that wander it. Saves count them by their place in this list. */
  wanderers: readonly Enemy[];
  boss: Enemy;
  bossIntroduction: readonly Slide[];
  friends: readonly Friend[];
  look: Look;
  /** Where a region has it, it must have resolved before `drawMap`. */
  loadMap?(): Promise<void>;
  drawMap(random: Random): TileMap;
}

/** A region outside the story. Each of its enemies has skills of every grade, and asks those of the child's. */
export interface Island extends Region {
  /** What the bestiary says of each enemy, by its id. */
  bestiary: Readonly<Record<string, Message>>;
  /** What the boss says once beaten. */
  farewell: Message;
}
