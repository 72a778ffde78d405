// What a child has earned in any game, and what they have done with it. It is kept on their card, so no save can undo it.
import type { PlayerCard } from '../players/card';
import { stampChanges, valuesOf } from '../stamps';

export type Kept = Pick<PlayerCard, 'earned' | 'arranged'>;

/** The parts to merge into a card. Every change to rewards is one of these, and so is an `Edit`. */
export type Change = (seen: Kept) => Partial<Kept>;

/** An entry of `earned` is named `KIND:ID`. A merge keeps the higher number. */
type Earned =
  /** By writer: the shells from its answers, and the number of the last that was paid for. */
  | 'shells'
  | 'paid'
  /** By writer: the shells from trips. */
  | 'found'
  /** By what is sold: the price that was paid. */
  | 'bought'
  /** By enemy: its stage as a friend. */
  | 'friend'
  /** `shells` or `ribbons`: how many were spent twice, on tablets that were apart. */
  | 'forgiven'
  | 'ribbon'
  | 'keepsake'
  | 'beaten';

/** An entry of `arranged` is named the same way, and has a stamp of its own. */
type Arranged = 'place' | 'wear' | 'follow';

export const FRIEND_STAGES = 3;

export interface Rewards {
  /** To spend. Never below 0. */
  shells: number;
  shellsEarned: number;
  /** To spend. Never below 0. */
  ribbons: number;
  ribbonsEarned: number;
  /** Ids of things and of things to wear. */
  bought: ReadonlySet<string>;
  /** By the part of Mimi that it goes on, the id of what she wears. */
  wearing: Readonly<Record<string, string>>;
  /** Ids of enemies and bosses. */
  beaten: ReadonlySet<string>;
  /** By enemy: its stage, from 1. */
  friends: Readonly<Record<string, number>>;
  follower: string | null;
  keepsakes: ReadonlySet<string>;
}

function named<Value>(kind: string, all: Partial<Record<string, Value | null>>): Record<string, Value> {
  const entries = Object.entries(all).flatMap(([name, value]) =>
    name.startsWith(`${kind}:`) && value !== null ? [[name.slice(kind.length + 1), value]] : [],
  );
  return Object.fromEntries(entries) as Record<string, Value>;
}

const naming = <Value>(kind: string, values: Record<string, Value>) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [`${kind}:${id}`, value]));

export const earnedOf = ({ earned }: Kept, kind: Earned) => named<number>(kind, earned);
export const arrangedOf = ({ arranged }: Kept, kind: Arranged) => named<string>(kind, valuesOf(arranged));

export const counts = (kind: Earned, values: Record<string, number>) => naming(kind, values);
export const members = (kind: Earned, ids: Iterable<string>) =>
  naming(kind, Object.fromEntries([...ids].map((id) => [id, 1])));

/** `null` takes a thing away or off. */
export const arrange =
  (kind: Arranged, values: Record<string, string | null>): Change =>
  ({ arranged }) => ({ arranged: stampChanges(arranged, naming(kind, values), 'child') });

const total = (kept: Kept, kind: Earned) =>
  Object.values(earnedOf(kept, kind)).reduce((sum, count) => sum + count, 0);

const shellsEarned = (kept: Kept) => total(kept, 'shells') + total(kept, 'found');

/** Below 0 where the same shells or ribbons were spent on two tablets. */
const unspent = (kept: Kept) => ({
  shells: shellsEarned(kept) - total(kept, 'bought'),
  ribbons: total(kept, 'ribbon') - total(kept, 'friend'),
});

/** Goes with whatever is earned, so that a child who is told of new shells or ribbons has every one to spend. */
export function forgiven(kept: Kept): Kept['earned'] {
  const owed = Object.entries(unspent(kept)).flatMap(([what, left]) => (left < 0 ? [[what, -left]] : []));
  return counts('forgiven', Object.fromEntries(owed) as Record<string, number>);
}

export function rewardsOf(kept: Kept): Rewards {
  const setOf = (kind: Earned) => new Set(Object.keys(earnedOf(kept, kind)));
  const left = (what: 'shells' | 'ribbons') =>
    Math.max(0, unspent(kept)[what] + (earnedOf(kept, 'forgiven')[what] ?? 0));
  return {
    shells: left('shells'),
    shellsEarned: shellsEarned(kept),
    ribbons: left('ribbons'),
    ribbonsEarned: total(kept, 'ribbon'),
    bought: setOf('bought'),
    wearing: arrangedOf(kept, 'wear'),
    beaten: setOf('beaten'),
    friends: earnedOf(kept, 'friend'),
    follower: arrangedOf(kept, 'follow').mimi ?? null,
    keepsakes: setOf('keepsake'),
  };
}
