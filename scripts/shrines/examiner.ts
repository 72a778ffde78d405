import type { Random } from '../../src/rules/random';
import type { Piece } from '../../src/rules/shrines/puzzle';

/** A second opinion on one shrine. It imports types from the game, and no code. */
export interface Examiner<Room = unknown, Plan = unknown> {
  /** Finds a plan from the room alone, and gives what to press. */
  solve(room: Room): Piece[] | null;
  works(room: Room, plan: Plan): boolean;
  /** A child who does no math, but makes a plan that can be tried and that looks like the paw's. */
  guess(room: Room, random: Random): Piece[];
  /** Children who go by a cheap rule, by the rule's name. */
  shortcuts: Record<string, (room: Room, random: Random) => Piece[]>;
  /** The same for two rooms that ask the same math, however their pieces are shuffled or placed. */
  sameness(room: Room): string;
}
