import type { Page } from '@playwright/test';
import { read } from '../../src/storage/database';
import { merge } from '../../src/storage/testing/backups';
import { emptyDevice } from '../../src/storage/testing/fresh-database';
import { layDownDatabase } from '../../src/storage/testing/frozen';

/** Gives a page that has never opened the game this database. */
export async function layDown(page: Page, url: string, database): Promise<void> {
  await page.route(
    `${url}before`,
    (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    { times: 1 },
  );
  await page.goto(`${url}before`);
  await page.evaluate(layDownDatabase, database);
}

async function restoreAndCopy(backup: string) {
  emptyDevice();
  const fault = await merge([backup]);
  if (fault) throw new Error(`The backup was refused: ${fault}`);
  return copyDatabase();
}

/** Node's database, for `layDown`. */
export function copyDatabase() {
  return read(async (transaction) => {
    const stores = {};
    for (const name of transaction.objectStoreNames) {
      const store = transaction.objectStore(name);
      const rows = await store.getAll();
      stores[name] = (await store.getAllKeys()).map((key, index) => ({ key, row: rows[index] }));
    }
    return { name: transaction.db.name, version: transaction.db.version, stores, localStorage: {} };
  });
}

/** Node has one database, so pages take turns. */
let copying: Promise<unknown> = Promise.resolve();

/** The backup that each page began with. */
export const seeds = new WeakMap<Page, string>();

/** Gives a page that has never opened the game what it would hold after restoring a backup. */
export async function seed(page: Page, url: string, backup: string): Promise<void> {
  seeds.set(page, backup);
  copying = copying.catch(() => {}).then(() => restoreAndCopy(backup));
  await layDown(page, url, await copying);
}
