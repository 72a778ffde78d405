import * as v from 'valibot';
import { keysOf, type Reader, type Writer } from './database';
import { count, defineFormat, id } from './format';
import { newId } from './ids';

export const SHELF_DAYS = 30;
export const SHELF_MS = SHELF_DAYS * 24 * 60 * 60 * 1000;

/** Something set aside instead of being overwritten. */
export interface Shelved {
  /** A game's name, or `player`. */
  what: string;
  /** Exactly as it was stored. */
  row: unknown;
  /** `null` for what could not be read, which is kept for good. */
  revision: string | null;
  at: number;
}

export const shelvedFormat = defineFormat<Shelved>(
  v.object({ what: id, row: v.unknown(), revision: v.nullable(id), at: count }),
);

const hasExpired = ({ revision, at }: Shelved, now: number) => revision !== null && now - at > SHELF_MS;

/** Adds to a player's shelf, and clears what has lain there too long. */
export async function shelve(transaction: Writer, player: string, item: Shelved): Promise<void> {
  const store = transaction.objectStore('shelf');
  for (let cursor = await store.openCursor(keysOf(player)); cursor; cursor = await cursor.continue()) {
    const reading = shelvedFormat.read(cursor.value);
    if (reading.status === 'ok' && hasExpired(reading.value, item.at)) await cursor.delete();
  }
  await store.put(shelvedFormat.write(item), [player, item.revision ?? newId()]);
}

/** Newest first. */
export async function readShelf(transaction: Reader, player: string, now: number): Promise<Shelved[]> {
  const rows = await transaction.objectStore('shelf').getAll(keysOf(player));
  return rows
    .map((row) => shelvedFormat.read(row))
    .flatMap((reading) => (reading.status === 'ok' && !hasExpired(reading.value, now) ? [reading.value] : []))
    .sort((a, b) => b.at - a.at);
}
