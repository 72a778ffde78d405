// What an errand is. Every tile here is a yard's: see `yard.ts`.
import type { Beep } from '../music/beep';
import type { Grade } from '../questions/skill';
import type { Random } from '../random';
import type { Direction, Ground, Grid, Terrain } from '../walking/tile-map';
import type { Message, Text } from '../words/text';

/** `reset` puts the yard back as it began, and Mimi at its entry. */
export type Move = Direction | 'act' | 'reset';

/** A yard being laid out. It starts as open, plain ground. */
export interface YardSketch {
  random: Random;
  /** Which yard this is, from 0, and how many the trip has. */
  leg: number;
  legs: number;
  /** The same in every yard of a trip, for what changes from trip to trip. */
  seed: number;
  /** The grade that the child works at, for any numbers in the errand. */
  grade: Grade;
  /** Water is closed to Mimi unless it is `open`, as ice is. */
  paint(tiles: readonly number[], ground: Exclude<Ground, 'wall'>, how?: { open: boolean }): void;
  /** Water down these columns, from the top of the whole map to its bottom. */
  river(columns: readonly number[]): void;
  /** Closes a tile for good, with a sprite or else with one of the region's own bushes or rocks. */
  block(tile: number, sprite?: string): void;
  /** Paints a sprite onto the ground. */
  strew(tile: number, sprite: string): void;
}

/** Something to draw. One whose `key` stays the same glides to its new place; a new one pops in. */
export interface Piece {
  key: string;
  sprite: string;
  at: number;
  /** Moves the picture by this many tiles. */
  shift?: readonly [x: number, y: number];
  /** Raises the picture by this many tiles, and leaves what it is in front of as it was. */
  lift?: number;
  /** At 1, 80 of the SVG's pixels make a tile. Mimi is 0.9. */
  size?: number;
  /** Widens the picture, or narrows it, by this factor. */
  stretch?: number;
  /** It lies centered on its tile, under everything that stands. */
  flat?: boolean;
  /** Mimi cannot enter its tile. This and `floor` go by the state alone, and not by where she is. */
  solid?: boolean;
  /** Mimi can stand on its tile, even on water. */
  floor?: boolean;
  mirrored?: boolean;
  motion?: 'bob' | 'hop' | 'wiggle';
  /** It floats over everything, as a speech bubble does. */
  over?: boolean;
  /** A tap anywhere on its picture or its label is a tap on its tile. */
  target?: boolean;
  /** A number or a very few words: over a piece that stands, and on one that is flat. */
  label?: Text;
  /** Moves the label by this many tiles. */
  labelShift?: readonly [x: number, y: number];
  /** Its label is on a yellow plate, as the number that matters now. */
  lit?: boolean;
  /** Puts the label on the picture, this many tiles above its foot. */
  labelAt?: number;
}

/** A yard as it is now. */
export interface Seen<Plan, State> {
  plan: Plan;
  state: State;
  leg: number;
  legs: number;
  /** The entry before Mimi has come, and the exit once she has gone on. */
  mimi: number;
  facing: Direction;
}

export interface Now<Plan, State> extends Seen<Plan, State> {
  /** What is closed now, with the pieces. It suits `stepsFrom` and `findRoute` of `walking/routes.ts`. */
  grid: Grid;
}

/** What a move does. */
export interface Change<State> {
  state?: State;
  /** What is drawn until the move ends, so that a block breaks when she gets there. */
  meanwhile?: State;
  /** The tiles that Mimi goes over, ending where she stops. Without it she stays. */
  path?: readonly number[];
  /** She slides or rides along the path, and does not walk. */
  carried?: boolean;
  /** How long a tile takes, for a move at a pace of its own. */
  tileMs?: number;
  /** A walk to a tapped tile never makes this move on its way, though it may end with it. */
  deliberate?: boolean;
  /** Its direction is the puzzle, so no walk searches through it. A push needs a tap from beside it; a slide goes toward the tap. */
  aimed?: boolean;
  /** Shown, told to a screen reader and read aloud. */
  say?: Message;
  /** One of `SOUND_EFFECTS`, or the errand's own. */
  sound?: readonly Beep[];
  /** A shower of small pictures. */
  burst?: { sprite: string; at: number };
}

/**
 * What Go to does: it walks `to` a tile, or into it where it is closed, and then makes any `moves`. The walk goes by
 * the errand's own `step`.
 */
export interface Hint {
  to?: number;
  moves?: readonly Move[];
}

/**
 * Pure and seeded. Each yard has a `Plan`, which is fixed, and a `State`, which is never changed in place. Neither is
 * stored: a save holds the seed and the moves. Once a yard `isDone` it stands still, and Mimi just walks in it.
 */
export interface Errand<Plan = unknown, State = unknown> {
  name: Message;
  /** How to play, in one or two short sentences. It shows as the trip begins. */
  brief: Message;
  icon: string;
  /** Every sprite that a piece, a follower or a burst may be. */
  sprites: readonly string[];
  /** Colors that replace the region's, such as ice for water. */
  terrain?: Partial<Terrain>;
  /** Shows the button that makes the move `reset`. */
  resets?: boolean;
  /** At the stops: `token` is won by each right answer, and one of `lines` stands over each stop's questions. */
  dressing: { token: string; lines: readonly Message[] };

  lay(yard: YardSketch): Plan;
  start(plan: Plan): State;
  isDone(plan: Plan, state: State): boolean;
  /** A step toward `ahead`, which may be closed. With `undefined` she walks there if it is open. */
  step?(now: Now<Plan, State>, ahead: number, direction: Direction): Change<State> | undefined;
  /** What the action button does where she stands. With `undefined` she meows. */
  action?(now: Now<Plan, State>): (Change<State> & { word: Message; icon: string }) | undefined;
  /** The next useful move from any state, with a `reset` where there is no other. */
  hint(now: Now<Plan, State>): Hint;
  /** What is left to do, in one short sentence. It is always on screen, and is told whenever it changes. */
  task(seen: Seen<Plan, State>): Message;
  /** For a screen reader: what the eye is told besides, such as where things are from Mimi. */
  describe(seen: Seen<Plan, State>): Text;
  draw(seen: Seen<Plan, State>): Piece[];
  /** Sprites that have joined the line behind Mimi in this yard. They follow to the end of the trip. */
  followers?(plan: Plan, state: State): string[];
  /** The yard is dark but for Mimi and these circles, whose radius is in tiles. With `undefined` it is light. */
  lights?(seen: Seen<Plan, State>): { at: number; radius: number }[] | undefined;
}
