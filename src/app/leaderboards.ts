import type { Player } from '../rules/players/player';
import type { Score } from '../rules/scores';
import { read } from '../storage/database';
import { readRoster } from '../storage/players';
import { readScores } from '../storage/scores';
import type { Session } from './session';

export interface Entry extends Score {
  cat: number;
}

/** Every entry of one game on this device. Those that the child could not save are there too. */
export async function entriesFor(game: string, session: Session): Promise<Entry[]> {
  const withCat = ({ cat }: Player, scores: readonly Score[]) => scores.map((score) => ({ ...score, cat }));
  const stored = await read(async (transaction) => {
    const entries: Entry[] = [];
    for (const player of (await readRoster(transaction)).players) {
      entries.push(...withCat(player, (await readScores(transaction, player.id)).scores));
    }
    return entries;
  }).catch(() => []);
  const all = [...stored, ...withCat(session.player.peek(), session.saver.pendingScores)];
  return [...new Map(all.map((entry) => [entry.id, entry])).values()].filter((entry) => entry.game === game);
}
