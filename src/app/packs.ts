import { stampAfter } from '../rules/latest';
import type { Pack } from '../rules/quiz/pack';
import { explainFailure, read, write, type Failure } from '../storage/database';
import { deletePack, readPacks, writePack } from '../storage/packs/store';

export interface PackList {
  /** By name. */
  packs: Pack[];
  /** How many are damaged or from a newer version. */
  unreadable: number;
  failure?: Failure;
}

export type PackRefusal = Failure | 'invalid' | 'too-large';

export function listPacks(): Promise<PackList> {
  return read(readPacks).then(
    ({ packs, unreadable }) => ({
      packs: packs.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
      unreadable: unreadable.length,
    }),
    (error: unknown) => ({ packs: [], unreadable: 0, failure: explainFailure(error) }),
  );
}

/** `null` where it was saved. */
export function savePack(pack: Pack): Promise<PackRefusal | null> {
  const stamped = { ...pack, name: pack.name.trim(), changedAt: stampAfter(pack.changedAt, Date.now()) };
  return write((transaction) => writePack(transaction, stamped)).catch(explainFailure);
}

export function removePack({ id }: Pack): Promise<Failure | null> {
  return write((transaction) => deletePack(transaction, id)).then(() => null, explainFailure);
}
