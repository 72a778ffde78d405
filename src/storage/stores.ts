import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';

/** Values are `unknown` on purpose: nothing stored is trusted until a format has read it. */
export interface Schema extends DBSchema {
  players: { key: string; value: unknown };
  saves: { key: [card: string, game: string]; value: unknown };
  /** The last good copy of each save. */
  spares: { key: [card: string, game: string]; value: unknown };
  answers: { key: [card: string, block: number]; value: unknown };
  scores: { key: [card: string, id: string]; value: unknown };
  /** Earlier games, and whatever could not be read. */
  shelf: { key: [card: string, id: string]; value: unknown };
  classroom: { key: 'settings'; value: unknown };
  packs: { key: string; value: unknown };
  /** What belongs to this database alone, and is in no backup. */
  local: { key: 'writer' | 'days' | 'deleted-on' | `${'handed-in' | 'collected'} ${string}`; value: unknown };
  /** The answers of a restore that is under way. */
  incoming: { key: [day: number, restore: string, piece: number]; value: unknown };
}

/** Those whose keys start with a card's id. */
export const CARD_STORES = ['saves', 'spares', 'answers', 'scores', 'shelf'] as const;

type Stores = StoreNames<Schema>[];
export const STORES: Stores = ['players', ...CARD_STORES, 'classroom', 'packs', 'local', 'incoming'];

export type Reader = IDBPTransaction<Schema, Stores, 'readonly' | 'readwrite'>;
export type Writer = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** Every key that starts with `start`. An array sorts after any number or string. */
export const keysOf = (...start: (string | number)[]) => IDBKeyRange.bound(start, [...start, []]);
