// What a teacher has planned. Every entry is a class setting with a stamp of its own, so that plans merge entry by entry.
import { compareText } from '../contents';
import type { Assignment } from '../goals/assignment';
import type { Player } from '../players/player';

export const LOCKS = ['open', 'after-work', 'shut'] as const;
export type Lock = (typeof LOCKS)[number];

export interface Work extends Assignment {
  /** The first day on which it is asked, as a day number. */
  from: number | null;
}

/** A plan is named by the id of its class, its group or its child's card. */
export interface Place {
  plan: string;
  /** The lowest is first. */
  order: number;
}

export interface Group {
  name: string;
  class: string;
}

/** Each kind of entry, by id. What was removed is `null`, so that an older file does not bring it back. */
export interface Plans {
  work: Record<string, Work | null>;
  /** Apart from the work, so that moving a piece on one device does not undo an edit on another. */
  place: Record<string, Place>;
  group: Record<string, Group | null>;
  /** By card, so that two classes on one tablet keep their own plans. A class that goes on names itself here too. */
  class: Record<string, string | null>;
  /** By card, its group. */
  seat: Record<string, string | null>;
  /** By `lockName`. `null` leaves it to the wider plan. */
  lock: Record<string, Lock | null>;
}

/** The entries to set. */
export type PlanChange = Partial<Plans>;

export const NO_PLANS: Plans = { work: {}, place: {}, group: {}, class: {}, seat: {}, lock: {} };

/** The plan that no child follows, where a teacher keeps work for later. */
export const SAVED = 'saved';

export const lockName = (plan: string, game: string) => `${game}:${plan}`;

export type Piece = Work & Place & { id: string };

export function assignmentIn({ skills, tables, level, pace, target, way, game }: Assignment): Assignment {
  return { skills, tables, level, pace, target, ...(way && { way }), ...(game && { game }) };
}

export const workIn = (piece: Work): Work => ({ ...assignmentIn(piece), from: piece.from });

/** In order. */
export function piecesOf({ work, place }: Plans, plan: string): Piece[] {
  return Object.entries(work)
    .flatMap(([id, piece]) => (piece && place[id]?.plan === plan ? [{ ...piece, ...place[id], id }] : []))
    .sort((a, b) => a.order - b.order || compareText(a.id, b.id));
}

const entryOf = (byCard: Record<string, string | null>, { cards }: Player) =>
  cards.map(({ id }) => byCard[id]).find(Boolean) ?? undefined;

export const classesOf = (plans: Plans) =>
  Object.keys(plans.class)
    .filter((id) => plans.class[id] === id)
    .sort(compareText);

/** The class that a teacher has put the child in. */
export function placedIn(plans: Plans, player: Player): string | undefined {
  const id = entryOf(plans.class, player);
  return id && plans.class[id] === id ? id : undefined;
}

/** A player whom no teacher has placed belongs to the device's class, where it has only one. */
export function classOf(plans: Plans, player: Player): string | undefined {
  const [only, second] = classesOf(plans);
  return placedIn(plans, player) ?? (second ? undefined : only);
}

export function groupOf(plans: Plans, player: Player): string | undefined {
  const id = entryOf(plans.seat, player);
  return id && plans.group[id] ? id : undefined;
}

/** By name. */
export const groupsOf = ({ group }: Plans) =>
  Object.entries(group)
    .flatMap(([id, one]) => (one ? [{ ...one, id }] : []))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }) || compareText(a.id, b.id));

/** The plans that a child follows: their own, then their group's, then their class's. */
export function plansOf(plans: Plans, player: Player): string[] {
  const wider = [groupOf(plans, player), classOf(plans, player)];
  return [...player.cards.map(({ id }) => id), ...wider.flatMap((id) => id ?? [])];
}

export const followersOf = (plans: Plans, plan: string, players: readonly Player[]) =>
  players.filter((player) => plansOf(plans, player).includes(plan));

/** All of a child's work, in the order in which they come to it. */
export const workOf = (plans: Plans, player: Player) =>
  plansOf(plans, player).flatMap((plan) => piecesOf(plans, plan));

/** The narrowest plan decides. A player whom no teacher has placed gets the strictest, so a new name is no way in. */
export function lockFor(plans: Plans, player: Player, game: string): Lock {
  const locksIn = (ids: string[]) => ids.flatMap((plan) => plans.lock[lockName(plan, game)] ?? []);
  if (placedIn(plans, player)) return locksIn(plansOf(plans, player))[0] ?? 'open';
  const all = locksIn([...classesOf(plans), ...groupsOf(plans).map(({ id }) => id)]);
  return LOCKS.filter((lock) => all.includes(lock)).at(-1) ?? 'open';
}
