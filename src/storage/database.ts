import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

/** Values are `unknown` on purpose: nothing stored is trusted until a format has read it. */
interface Schema extends DBSchema {
  players: { key: string; value: unknown };
  saves: { key: [player: string, game: string]; value: unknown };
  /** The last good copy of each save. */
  spares: { key: [player: string, game: string]; value: unknown };
  answers: { key: [player: string, block: number]; value: unknown };
  scores: { key: [player: string, id: string]; value: unknown };
  /** Replaced saves, and whatever could not be read. */
  shelf: { key: [player: string, id: string]; value: unknown };
  /** Players who can still be brought back. */
  deleted: { key: string; value: unknown };
  classroom: { key: 'settings' | 'deleted-packs'; value: unknown };
  packs: { key: string; value: unknown };
}

const NAME = 'mimi-vs-math';
const VERSION = 3;
/** Those whose keys start with a player's id. */
export const PLAYER_STORES = ['saves', 'spares', 'answers', 'scores', 'shelf'] as const;
const STORES: StoreNames<Schema>[] = ['players', ...PLAYER_STORES, 'deleted', 'classroom', 'packs'];

type Stores = StoreNames<Schema>[];
export type Reader = IDBPTransaction<Schema, Stores, 'readonly' | 'readwrite'>;
export type Writer = IDBPTransaction<Schema, Stores, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | null = null;
let onBlocked = () => {};

/** `listener` hears when another tab keeps the database from opening. */
export function whenBlocked(listener: () => void): void {
  onBlocked = listener;
}

export function closeDatabase(): void {
  void connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = null;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      for (const store of STORES)
        if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
    },
    blocked: () => onBlocked(),
    blocking: closeDatabase,
    terminated: closeDatabase,
  }));
}

async function attempt<T>(
  mode: 'readonly' | 'readwrite',
  work: (transaction: Writer) => Promise<T>,
): Promise<T> {
  // By default Chrome says "done" before the disk has the data, which outlives a crash but not a power cut.
  const transaction = (await connect()).transaction(STORES, mode, { durability: 'strict' }) as Writer;
  const working = work(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // It has already ended.
    }
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/** Safari drops the connection in the background, so every failure gets one more try on a new one. */
async function transact<T>(
  mode: 'readonly' | 'readwrite',
  work: (transaction: Writer) => Promise<T>,
): Promise<T> {
  try {
    return await attempt(mode, work);
  } catch {
    closeDatabase();
    return attempt(mode, work);
  }
}

export const read = <T>(work: (transaction: Reader) => Promise<T>) => transact('readonly', work);

/** All of `work` lands or none of it, and it has landed when this resolves. It may await only the database. */
export const write = <T>(work: (transaction: Writer) => Promise<T>) => transact('readwrite', work);

/** Every key that starts with a player's id. An array sorts after any number or string. */
export const keysOf = (player: string) => IDBKeyRange.bound([player], [player, []]);

export type Failure = 'newer' | 'full' | 'unavailable';

export function explainFailure(error: unknown): Failure {
  const name = error instanceof DOMException ? error.name : '';
  return name === 'VersionError' ? 'newer' : name === 'QuotaExceededError' ? 'full' : 'unavailable';
}
