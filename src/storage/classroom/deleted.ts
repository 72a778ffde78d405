import * as v from 'valibot';
import type { Player } from '../../rules/players/player';
import { keysOf, PLAYER_STORES, type Reader, type Writer } from '../database';
import { count, defineFormat } from '../format';
import { playerFormat } from '../players';
import { SHELF_MS } from '../shelf';
import { writePlayer } from '../write-player';

export interface DeletedPlayer {
  player: Player;
  goneAt: number;
}

const deletedFormat = defineFormat(v.object({ row: v.unknown(), goneAt: count }));

/** Only the player's own row moves. Their saves and answers wait where they are. */
export async function deletePlayer(transaction: Writer, id: string, now: number): Promise<void> {
  const row = await transaction.objectStore('players').get(id);
  if (row === undefined) return;
  await transaction.objectStore('deleted').put(deletedFormat.write({ row, goneAt: now + SHELF_MS }), id);
  await transaction.objectStore('players').delete(id);
}

export async function readDeleted(transaction: Reader): Promise<DeletedPlayer[]> {
  const playing = new Set(await transaction.objectStore('players').getAllKeys());
  return (await transaction.objectStore('deleted').getAll()).flatMap((stored) => {
    const entry = deletedFormat.read(stored);
    if (entry.status !== 'ok') return [];
    const player = playerFormat.read(entry.value.row);
    // Another tab can write a deleted player back, and their data must then never be erased.
    if (player.status !== 'ok' || playing.has(player.value.id)) return [];
    return [{ player: player.value, goneAt: entry.value.goneAt }];
  });
}

export async function undeletePlayer(transaction: Writer, player: Player): Promise<void> {
  await writePlayer(transaction, player);
  await transaction.objectStore('deleted').delete(player.id);
}

/** Erases everything of the players whose 30 days are over. */
export async function eraseExpired(transaction: Writer, now: number): Promise<void> {
  for (const { player, goneAt } of await readDeleted(transaction)) {
    if (now <= goneAt) continue;
    for (const store of PLAYER_STORES) await transaction.objectStore(store).delete(keysOf(player.id));
    await transaction.objectStore('deleted').delete(player.id);
  }
}
