import * as v from 'valibot';
import { groupBy } from '../../rules/classroom/namesakes';
import { later } from '../../rules/latest';
import type { Pack } from '../../rules/quiz/pack';
import { LARGEST_BACKUP_BYTES } from '../backup/file';
import type { Reader, Writer } from '../database';
import { defineFormat, id, type Trouble } from '../format';
import { packFormat } from './format';

/** A pack is never split between backup files, so it must fit in one, beside the file's heading. */
const LARGEST_PACK_BYTES = LARGEST_BACKUP_BYTES - 1024;

export interface StoredPacks {
  packs: Pack[];
  /** They are left as they are. */
  unreadable: { trouble: Trouble; row: unknown }[];
}

export async function readPacks(transaction: Reader): Promise<StoredPacks> {
  const stored: StoredPacks = { packs: [], unreadable: [] };
  for (const row of await transaction.objectStore('packs').getAll()) {
    const reading = packFormat.read(row);
    if (reading.status === 'ok') stored.packs.push(reading.value);
    else stored.unreadable.push({ trouble: reading.status, row });
  }
  return stored;
}

/** Returns why the pack was not stored, or `null`. `invalid` is a pack that could not be read back. */
export async function writePack(
  transaction: Writer,
  pack: Pack,
): Promise<'invalid' | 'too-large' | 'newer' | null> {
  const row = packFormat.write(pack);
  if (packFormat.read(row).status !== 'ok') return 'invalid';
  if (new Blob([JSON.stringify(row)]).size > LARGEST_PACK_BYTES) return 'too-large';
  const store = transaction.objectStore('packs');
  if (packFormat.read(await store.get(pack.id)).status === 'newer') return 'newer';
  await store.put(row, pack.id);
  return null;
}

const laterPack = (a: Pack, b: Pack) => later(a, b, ({ changedAt }) => changedAt);

/** Keeps the later of a file's copy and the stored one. */
export async function mergePack(transaction: Writer, pack: Pack): Promise<void> {
  const stored = packFormat.read(await transaction.objectStore('packs').get(pack.id));
  if (stored.status !== 'ok' || laterPack(stored.value, pack) === pack) await writePack(transaction, pack);
}

const deletedIdsFormat = defineFormat(v.array(id));

/** Its id is remembered, so that a file does not bring it back unannounced. */
export async function deletePack(transaction: Writer, id: string): Promise<void> {
  const store = transaction.objectStore('classroom');
  const before = deletedIdsFormat.read(await store.get('deleted-packs'));
  const ids = new Set(before.status === 'ok' ? before.value : []).add(id);
  if (before.status !== 'newer') await store.put(deletedIdsFormat.write([...ids]), 'deleted-packs');
  await transaction.objectStore('packs').delete(id);
}

/** Those of `packs` that were deleted here and have not come back, each once and in its latest copy. */
export async function deletedAmong(transaction: Reader, packs: readonly Pack[]): Promise<Pack[]> {
  const deleted = deletedIdsFormat.read(await transaction.objectStore('classroom').get('deleted-packs'));
  if (deleted.status !== 'ok') return [];
  const here = await transaction.objectStore('packs').getAllKeys();
  const gone = packs.filter(({ id }) => deleted.value.includes(id) && !here.includes(id));
  return [...groupBy(gone, ({ id }) => id).values()].map((copies) => copies.reduce(laterPack));
}
