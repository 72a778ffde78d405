import type { Grade } from '../questions/skill';
import type { Random } from '../random';
import type { Formula, Message, Text } from '../words/text';

export const SHRINE_IDS = ['hop', 'sacks', 'gates', 'ice', 'lifts'] as const;
export type ShrineId = (typeof SHRINE_IDS)[number];

export const LEVELS = 40;

/** Levels that ask the same math. A shrine lists these in order, and each lasts until the next begins. */
export interface Idea {
  /** Its first level, where the paw teaches it. */
  from: number;
  name: Message;
  /** 0 for kindergarten. */
  grade: Grade;
  standards: readonly string[];
}

/** The name of something that the child can press, such as `card-2`. Its control has it as `data-piece`. */
export type Piece = string;

export interface Deal<Room> {
  room: Room;
  /** What to press, from an empty plan, to make one that works. */
  solution: Piece[];
}

/** A plan carried out. Its events are what the child then watches, up to the door or to what went wrong. */
export interface Run<Event = unknown> {
  solved: boolean;
  events: Event[];
}

/** One shrine's rules. Rooms, plans and events are plain data. */
export interface Puzzle<Room = unknown, Plan = unknown, Event = unknown> {
  deal(level: number, random: Random): Deal<Room>;
  /** For the first level of an idea: a room so small that the idea is the only thing to do. */
  lesson(level: number, random: Random): Deal<Room>;
  emptyPlan(room: Room): Plan;
  /** A plan includes whatever is in the child's hand. A press that does nothing gives the same plan back. */
  press(room: Room, plan: Plan, piece: Piece): Plan;
  /** Whether there is enough of a plan to try. It never tells whether the plan is right. */
  isReady(room: Room, plan: Plan): boolean;
  run(room: Room, plan: Plan): Run<Event>;
  /** What a plan that works has shown, in the numbers on its pieces. */
  equations(room: Room, plan: Plan): Formula[];
  /** For a screen reader, a voice and the record: all that the eye is told, and no more. */
  describeRoom(room: Room): Text;
  describePlan(room: Room, plan: Plan): Text;
  /** After a wrong plan it says what went wrong, with the numbers. */
  describeRun(room: Room, plan: Plan, run: Run<Event>): Text;
}

export const planOf = <Room, Plan>(puzzle: Puzzle<Room, Plan>, room: Room, pieces: readonly Piece[]): Plan =>
  pieces.reduce((plan, piece) => puzzle.press(room, plan, piece), puzzle.emptyPlan(room));
