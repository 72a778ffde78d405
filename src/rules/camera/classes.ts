// A class is the devices that share one secret, and the children whose work they may read.
import { addUpCards } from '../players/card';
import type { ClassSettings } from '../players/class-settings';
import type { Player } from '../players/player';
import { homeOf } from './homes';

export const MOST_TABLETS = 60;

export interface SchoolClass {
  id: string;
  /** 256 bits, in hexadecimal. */
  secret: string;
  /** The teacher's word for it, which may be empty. */
  name: string;
  /** How many have been numbered. */
  tablets: number;
}

export const isSecret = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{64}$/.test(value);

/** Those whose secret this device has, in the order of their ids. */
export function classesIn(settings: ClassSettings): SchoolClass[] {
  const keys = Object.keys(settings).filter((key) => key.startsWith('secret:'));
  return keys.sort().flatMap((key) => {
    const id = key.slice('secret:'.length);
    const [secret, name, tablets] = [
      settings[`secret:${id}`],
      settings[`name:${id}`],
      settings[`tablets:${id}`],
    ];
    if (!isSecret(secret)) return [];
    const count = Number.isInteger(tablets) ? Math.max(0, Math.min(MOST_TABLETS, Number(tablets))) : 0;
    return [{ id, secret, name: typeof name === 'string' ? name : '', tablets: count }];
  });
}

/** Which of `classes` a child is in. */
export function classOf({ cards }: Player, classes: readonly SchoolClass[]): SchoolClass | undefined {
  const named = addUpCards(cards).details.classId?.value;
  return classes.find(({ id }) => id === named);
}

/** A child who is in none of this device's classes counts in each, until a teacher's hand-out claims them. */
export const membersOf = (id: string, players: readonly Player[], classes: readonly SchoolClass[]) =>
  players.filter((player) => (classOf(player, classes)?.id ?? id) === id);

/** Those worth offering. Two devices of one teacher may each have begun a class, and all the children end in one. */
export function classesInUse(players: readonly Player[], classes: readonly SchoolClass[]): SchoolClass[] {
  const used = classes.filter((one) => players.some((player) => classOf(player, classes) === one));
  return used.length > 0 ? used : classes.slice(0, 1);
}

/** A home for each child who has none among `tablets`, always on a tablet with the fewest children. */
export function newHomes(players: readonly Player[], tablets: number): Map<Player, number | null> {
  if (tablets === 0) return new Map(players.filter(homeOf).map((player) => [player, null]));
  const counts = Array.from(
    { length: tablets },
    (_, at) => players.filter((one) => homeOf(one) === at + 1).length,
  );
  const homes = new Map<Player, number>();
  for (const player of players) {
    if ((homeOf(player) ?? Infinity) <= tablets) continue;
    const fewest = Math.min(...counts);
    const at = counts.indexOf(fewest);
    counts[at] = fewest + 1;
    homes.set(player, at + 1);
  }
  return homes;
}
