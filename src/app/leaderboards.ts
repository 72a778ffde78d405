import type { Player } from '../rules/players/player';
import type { Score } from '../rules/scores';
import { readClassSettings } from '../storage/classroom/settings';
import { read, type Reader } from '../storage/database';
import { readRoster } from '../storage/players';
import { readScores } from '../storage/scores';
import type { Session } from './session';

export interface Entry extends Score {
  cat: number;
  player: string;
}

const entriesOf = ({ id, cat, clearedScores }: Player, scores: readonly Score[]) =>
  scores.filter((score) => !clearedScores.includes(score.id)).map((score) => ({ ...score, cat, player: id }));

/** The stored entries of every game, without those that a teacher has cleared. */
export async function readEntries(transaction: Reader): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const player of (await readRoster(transaction)).players) {
    entries.push(...entriesOf(player, (await readScores(transaction, player.id)).scores));
  }
  return entries;
}

/** Every entry of one game on this device. Those that the child could not save are there too. */
export async function entriesFor(game: string, session: Session): Promise<Entry[]> {
  const stored = await read(readEntries).catch(() => []);
  const all = [...stored, ...entriesOf(session.player.peek(), session.saver.pendingScores)];
  return [...new Map(all.map((entry) => [entry.id, entry])).values()].filter((entry) => entry.game === game);
}

export function leaderboardsHidden(): Promise<boolean> {
  return read(readClassSettings).then(
    ({ hideLeaderboards }) => hideLeaderboards,
    () => false,
  );
}
