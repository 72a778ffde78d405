import { t } from '@lingui/core/macro';
import type { Pack } from '../../rules/quiz/pack';
import { sayTheSame } from '../../rules/quiz/pack-edits';
import { freeName } from '../../rules/quiz/replacing';
import { readDaysLeft, startCountingDays } from '../../storage/classroom/deleted';
import { explainFailure, read, write, type Failure } from '../../storage/database';
import { newId } from '../../storage/ids';
import { markPackDeleted, readPacks, writePack } from '../../storage/packs/store';
import { now } from '../days/clock';

export interface PackList {
  /** By name. */
  packs: Pack[];
  deleted: { pack: Pack; daysLeft: number }[];
  /** How many are damaged or from a newer version. */
  unreadable: number;
  failure?: Failure;
}

export type PackRefusal = Failure | 'invalid' | 'too-large';

const byName = (packs: Pack[]) => packs.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

export function listPacks(): Promise<PackList> {
  return read(async (transaction) => {
    const [{ packs, deleted, unreadable }, daysLeft] = [
      await readPacks(transaction),
      await readDaysLeft(transaction),
    ];
    return {
      packs: byName(packs),
      deleted: byName(deleted).map((pack) => ({ pack, daysLeft: daysLeft(pack.id) })),
      unreadable: unreadable.length,
    };
  }).catch((error: unknown) => ({ packs: [], deleted: [], unreadable: 0, failure: explainFailure(error) }));
}

const asSaved = (pack: Pack) => ({ ...pack, name: pack.name.trim(), savedAt: now() });

/** `null` where it was saved. */
export function savePack(pack: Pack): Promise<PackRefusal | null> {
  return write((transaction) => writePack(transaction, asSaved(pack))).catch(explainFailure);
}

/** Where another tab has changed the pack since it was `opened`, that stands, and this edit becomes a pack of its own. */
export function saveEdit(opened: Pack, edited: Pack): Promise<PackRefusal | { keptAs: string } | null> {
  return write(async (transaction) => {
    const { packs, deleted } = await readPacks(transaction);
    const [stored, pack] = [[...packs, ...deleted].find(({ id }) => id === opened.id), asSaved(edited)];
    if (!stored || sayTheSame(stored, opened) || sayTheSame(stored, pack))
      return writePack(transaction, pack);
    const name = freeName(pack.name, packs);
    return (await writePack(transaction, { ...pack, id: newId(), name })) ?? { keptAs: name };
  }).catch(explainFailure);
}

/** `fresh` takes the id of the pack that it replaces, whose questions become a deleted pack that can be brought back. */
export function replacePack(id: string, fresh: Pack): Promise<PackRefusal | null> {
  return write(async (transaction) => {
    const old = (await readPacks(transaction)).packs.find((pack) => pack.id === id);
    const refusal = await writePack(transaction, { ...asSaved(fresh), id });
    if (refusal || !old) return refusal;
    const { name } = old;
    const earlier = { ...old, id: newId(), name: t`${name} (before replacing)` };
    await writePack(transaction, earlier);
    await markPackDeleted(transaction, earlier.id, true);
    await startCountingDays(transaction, [earlier.id]);
    return null;
  }).catch(explainFailure);
}

function markDeleted({ id }: Pack, deleted: boolean): Promise<Failure | null> {
  return write(async (transaction) => {
    await markPackDeleted(transaction, id, deleted);
    if (deleted) await startCountingDays(transaction, [id]);
    return null;
  }).catch(explainFailure);
}

export const removePack = (pack: Pack) => markDeleted(pack, true);
export const bringBackPack = (pack: Pack) => markDeleted(pack, false);
