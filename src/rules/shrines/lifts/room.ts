/** A bundle is the number of floors that it moves a lift: balloons are positive and sandbags negative. */
export interface Room {
  /** The floor of Mimi's lift, with all that it wears. */
  start: number;
  /** The floor of the door, or of the friend's lift. */
  goal: number;
  rack: number[];
  /** How many bundles must be taken from the rack. */
  hooks: number;
  /** Bundles that are on the lift already. They add up to `start`. */
  worn: number[];
  /** How many of those must be cut off. */
  cuts: number;
  /** The hooks are on a second lift, at floor 0. While it rises `driver` floors, Mimi rises `rider`. */
  gears: Gears | null;
  /** The hooks say what x is, and Mimi's lift has this many crates that each hold x. */
  crates: number;
  /** With any, the goal is a friend's lift, which moves too. */
  friendCrates: number;
}

export type Gears = [driver: number, rider: number];

export interface Plan {
  /** For each hook, a place in the rack. */
  tied: (number | null)[];
  /** Places in `worn`. */
  cut: number[];
}

export interface Floors {
  mimi: number;
  goal: number;
  /** Of the lift that turns the gears. */
  driver: number;
}

export interface Event {
  type: 'release' | 'cut' | 'tie' | 'open' | 'arrive' | 'miss';
  /** Which worn bundle, hook or crate. */
  at: number;
  /** Where everything is afterward. */
  floors: Floors;
}

export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

const bundlesAt = (bundles: number[], places: (number | null)[]) =>
  places.flatMap((at) => bundles[at ?? -1] ?? []);

export const tiedIn = (room: Room, plan: Plan) => bundlesAt(room.rack, plan.tied);
export const cutIn = (room: Room, plan: Plan) => bundlesAt(room.worn, plan.cut);
export const loadOf = (room: Room, plan: Plan) => sum(tiedIn(room, plan)) - sum(cutIn(room, plan));

/** Where a load takes everything, once so many crates of each lift are open. */
export function floorsWith(room: Room, load: number, opened = Infinity): Floors {
  const [driver, rider] = room.gears ?? [1, Math.min(room.crates || 1, opened)];
  return {
    mimi: room.start + (load / driver) * rider,
    goal: room.goal + load * Math.min(room.friendCrates, opened),
    driver: room.gears ? load : 0,
  };
}
