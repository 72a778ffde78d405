import { mergePlayers } from '../rules/players/merge';
import type { Player } from '../rules/players/player';
import type { Writer } from './database';
import { playerFormat } from './players';

/** Keeps whatever was changed later, as by another tab. Does nothing where the stored player is unreadable. */
export async function writePlayer(transaction: Writer, player: Player): Promise<void> {
  const store = transaction.objectStore('players');
  const row = await store.get(player.id);
  const stored = playerFormat.read(row);
  if (row !== undefined && stored.status !== 'ok') return;
  const merged = stored.status === 'ok' ? mergePlayers(stored.value, player) : player;
  await store.put(playerFormat.write(merged), player.id);
}
