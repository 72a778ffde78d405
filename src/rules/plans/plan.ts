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
  /** By card. Two classes that share a tablet keep their own plans. */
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

/** In order. */
export function piecesOf({ work, place }: Plans, plan: string): Piece[] {
  return Object.entries(work)
    .flatMap(([id, piece]) => (piece && place[id]?.plan === plan ? [{ ...piece, ...place[id], id }] : []))
    .sort((a, b) => a.order - b.order || compareText(a.id, b.id));
}

const entryOf = (byCard: Record<string, string | null>, { cards }: Player) =>
  cards.map(({ id }) => byCard[id]).find(Boolean) ?? undefined;

/** The classes that have any of these children. */
export const classesOf = (plans: Plans, players: readonly Player[]) =>
  [...new Set(players.flatMap((player) => entryOf(plans.class, player) ?? []))].sort(compareText);

/** A player whom no teacher has placed belongs to the class of the others, where they have only one. */
export function classOf(plans: Plans, player: Player, players: readonly Player[]): string | undefined {
  const classes = classesOf(plans, players);
  return entryOf(plans.class, player) ?? (classes.length === 1 ? classes[0] : undefined);
}

export function groupOf(plans: Plans, player: Player): string | undefined {
  const id = entryOf(plans.seat, player);
  return id && plans.group[id] ? id : undefined;
}

/** The plans that a child follows: their own, then their group's, then their class's. */
export function plansOf(plans: Plans, player: Player, players: readonly Player[]): string[] {
  const wider = [groupOf(plans, player), classOf(plans, player, players)];
  return [...player.cards.map(({ id }) => id), ...wider.flatMap((id) => id ?? [])];
}

/** All of a child's work, in the order in which they come to it. */
export const workOf = (plans: Plans, player: Player, players: readonly Player[]) =>
  plansOf(plans, player, players).flatMap((plan) => piecesOf(plans, plan));
