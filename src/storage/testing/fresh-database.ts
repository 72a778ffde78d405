import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { closeDatabase, read, write } from '../database';

/** Starts again on an empty device. */
export function emptyDevice(): void {
  closeDatabase();
  globalThis.indexedDB = new IDBFactory();
}

export const rowsIn = (store) => read((transaction) => transaction.objectStore(store).getAll());
export const putRow = (store, key, row) =>
  write((transaction) => transaction.objectStore(store).put(row, key));
