// What a teacher does to the plans. Each verb gives only the entries that it sets.
import { compareText, sameContents } from '../contents';
import type { Player } from '../players/player';
import {
  classesOf,
  followersOf,
  groupsOf,
  lockName,
  NO_PLANS,
  piecesOf,
  placedIn,
  SAVED,
  workIn,
  type Group,
  type Lock,
  type Piece,
  type PlanChange,
  type Plans,
  type Work,
} from './plan';

const KINDS = Object.keys(NO_PLANS) as (keyof Plans)[];

/** One after another. From whole plans it gives the plans as they then are. */
export const inTurn = (...changes: PlanChange[]) =>
  Object.fromEntries(
    KINDS.map((kind) => [kind, Object.assign({}, ...changes.map((change) => change[kind]))]),
  ) as unknown as Plans;

const setAll = <T>(ids: readonly string[], value: T) => Object.fromEntries(ids.map((id) => [id, value]));

const cardsOf = (players: readonly Player[]) => players.flatMap(({ cards }) => cards.map(({ id }) => id));

/** Two of a teacher's devices that have the same roster come to the same class. `spare` is for an empty roster. */
export const firstClass = (players: readonly Player[], spare: string) =>
  `class-${cardsOf(players).sort(compareText)[0] ?? spare}`;

export const placeIn = (id: string, players: readonly Player[]): PlanChange => ({
  class: setAll([id, ...cardsOf(players)], id),
});

/** Into the device's class, where it has only one. */
export function placeNewcomers(plans: Plans, players: readonly Player[]): PlanChange {
  const [only, second] = classesOf(plans);
  const newcomers = players.filter((player) => !placedIn(plans, player));
  return only && !second ? placeIn(only, newcomers) : {};
}

/** Pieces by id, at the end of a plan or at its start. */
export function addWork(
  plans: Plans,
  plan: string,
  work: Record<string, Work>,
  at: 'start' | 'end' = 'end',
): PlanChange {
  const [orders, ids] = [piecesOf(plans, plan).map(({ order }) => order), Object.keys(work)];
  const first = at === 'end' ? Math.max(0, ...orders) + 1 : Math.min(0, ...orders) - ids.length;
  return { work, place: Object.fromEntries(ids.map((id, index) => [id, { plan, order: first + index }])) };
}

export const withIds = (work: readonly Work[], newId: () => string) =>
  Object.fromEntries(work.map((piece) => [newId(), piece]));

export const removeWork = (pieces: readonly Piece[]): PlanChange => ({
  work: setAll(
    pieces.map(({ id }) => id),
    null,
  ),
});

/** Each keeps its id, and so what children have done of it. */
export const moveWork = (plans: Plans, pieces: readonly Piece[], plan: string): PlanChange => ({
  place: addWork(plans, plan, Object.fromEntries(pieces.map((piece) => [piece.id, piece]))).place,
});

/** A copy starts from nothing. Saved work has no first day, and is saved once. */
export function copyWork(
  plans: Plans,
  pieces: readonly Piece[],
  plan: string,
  newId: () => string,
): PlanChange {
  if (plan !== SAVED) return addWork(plans, plan, withIds(pieces.map(workIn), newId));
  const saved = piecesOf(plans, SAVED).map(workIn);
  const all = [...saved, ...pieces.map((piece) => ({ ...workIn(piece), from: null }))];
  const isNew = (work: Work, index: number) =>
    index >= saved.length && all.findIndex((other) => sameContents(other, work)) === index;
  return addWork(plans, SAVED, withIds(all.filter(isNew), newId));
}

/** Changes places with the piece before or after it. Where both have a first day, the days stay in order. */
export function shiftWork(plans: Plans, id: string, by: -1 | 1): PlanChange {
  const pieces = piecesOf(plans, plans.place[id]?.plan ?? '');
  const at = pieces.findIndex((piece) => piece.id === id);
  const [one, other] = [pieces[at], pieces[at + by]];
  if (!one || !other) return {};

  const place: Plans['place'] = {};
  let order = -Infinity;
  for (const slot of pieces) {
    // Pieces that were added on two devices can have one order.
    order = Math.max(slot.order, order + 1);
    const piece = slot === one ? other : slot === other ? one : slot;
    if (piece.order !== order) place[piece.id] = { plan: piece.plan, order };
  }
  if (one.from === null || other.from === null) return { place };
  const work = {
    [one.id]: { ...workIn(one), from: other.from },
    [other.id]: { ...workIn(other), from: one.from },
  };
  return { place, work };
}

/** `members` leave any other group, and everyone else leaves this one. */
export function setGroup(plans: Plans, id: string, group: Group, members: readonly Player[]): PlanChange {
  const left = Object.keys(plans.seat).filter((card) => plans.seat[card] === id);
  const seat = { ...setAll(left, null), ...setAll(cardsOf(members), id) };
  return { ...placeIn(group.class, members), group: { [id]: group }, seat };
}

/** Its work and seats stay stored, so that bringing the group back brings them too. */
export const removeGroup = (id: string): PlanChange => ({ group: { [id]: null } });

export const setLock = (plan: string, game: string, lock: Lock | null): PlanChange => ({
  lock: { [lockName(plan, game)]: lock },
});

/** What puts back the work and the groups that `change` is about to set. */
export function undoOf(plans: Plans, { work = {}, group = {} }: PlanChange): PlanChange {
  const before = <T>(all: Record<string, T | null>, set: object) =>
    Object.fromEntries(Object.keys(set).map((id) => [id, all[id] ?? null]));
  return { work: before(plans.work, work), group: before(plans.group, group) };
}

/** All the work of a class, its groups and its children goes under Saved. */
export function putWorkAway(
  plans: Plans,
  id: string,
  players: readonly Player[],
  newId: () => string,
): PlanChange {
  const groups = groupsOf(plans).filter((group) => group.class === id);
  const owners = [id, ...groups.map((group) => group.id), ...cardsOf(followersOf(plans, id, players))];
  const pieces = owners.flatMap((plan) => piecesOf(plans, plan));
  return inTurn(removeWork(pieces), copyWork(plans, pieces, SAVED, newId));
}

export const endClass = (plans: Plans, id: string): PlanChange =>
  inTurn(
    { class: { [id]: null } },
    ...groupsOf(plans).map((group) => (group.class === id ? removeGroup(group.id) : {})),
  );
