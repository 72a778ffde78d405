import * as v from 'valibot';
import type { Reader, Writer } from './database';
import { count, id, type Reading, type Row } from './format';
import { GAME_FORMATS, type Game, type GameStates } from './games';
import { shelve } from './shelf';

export interface Save<G extends Game = Game> {
  game: G;
  state: GameStates[G];
  /** New with every write, so that a tab can tell when another has written. */
  revision: string;
  savedAt: number;
}

export type Slot<G extends Game = Game> =
  | { status: 'empty' }
  | { status: 'ok'; save: Save<G> }
  | { status: 'newer' }
  | { status: 'damaged'; spare: Save<G> | null };

const stampSchema = v.object({ revision: id, savedAt: count });

export function saveToRow<G extends Game>({ game, state, revision, savedAt }: Save<G>): Row {
  return Object.assign(GAME_FORMATS[game].write(state), { revision, savedAt });
}

export function saveFromRow<G extends Game>(game: G, row: unknown): Reading<Save<G>> {
  const reading = GAME_FORMATS[game].read(row);
  if (reading.status !== 'ok') return reading;
  const stamp = v.safeParse(stampSchema, row);
  return stamp.success
    ? { status: 'ok', value: { game, state: reading.value, ...stamp.output } }
    : { status: 'damaged' };
}

export async function readSlot<G extends Game>(
  transaction: Reader,
  player: string,
  game: G,
): Promise<Slot<G>> {
  const row = await transaction.objectStore('saves').get([player, game]);
  const reading = saveFromRow(game, row);
  if (reading.status === 'ok') return { status: 'ok', save: reading.value };
  if (reading.status === 'newer') return { status: 'newer' };

  const spare = saveFromRow(game, await transaction.objectStore('spares').get([player, game]));
  if (spare.status === 'ok') return { status: 'damaged', spare: spare.value };
  return row === undefined ? { status: 'empty' } : { status: 'damaged', spare: null };
}

/** Goes on from the revision `after`. Writes nothing and returns false where another has taken its place. */
export async function continueSave(
  transaction: Writer,
  player: string,
  save: Save,
  after: string,
): Promise<boolean> {
  const key: [string, string] = [player, save.game];
  const row = await transaction.objectStore('saves').get(key);
  // A missing row means that the browser erased its storage; the game in hand is all there is.
  if (row !== undefined) {
    const stored = saveFromRow(save.game, row);
    if (stored.status !== 'ok' || ![after, save.revision].includes(stored.value.revision)) return false;
    await transaction.objectStore('spares').put(row, key);
  }
  await transaction.objectStore('saves').put(saveToRow(save), key);
  return true;
}

/** Puts `save` in place of whatever is there, which goes onto the shelf. Returns false for a newer format. */
export async function replaceSave(
  transaction: Writer,
  player: string,
  save: Save,
  now: number,
): Promise<boolean> {
  const key: [string, string] = [player, save.game];
  const row = await transaction.objectStore('saves').get(key);
  const { status } = saveFromRow(save.game, row);
  if (status === 'newer') return false;

  const spare = status === 'damaged' ? await transaction.objectStore('spares').get(key) : undefined;
  for (const old of [row, spare].filter((kept) => kept !== undefined)) {
    const reading = saveFromRow(save.game, old);
    const revision = reading.status === 'ok' ? reading.value.revision : null;
    if (revision !== save.revision)
      await shelve(transaction, player, { what: save.game, row: old, revision, at: now });
  }
  await transaction.objectStore('saves').put(saveToRow(save), key);
  await transaction.objectStore('spares').put(saveToRow(save), key);
  return true;
}
