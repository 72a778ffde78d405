import { readClassSettings } from '../classroom/settings';
import type { Reader } from '../database';
import { GAMES } from '../games';
import { readPacks } from '../packs/store';
import { readRoster } from '../players';
import { readRecord } from '../record';
import { readSlot, type Save } from '../saves';
import { readScores } from '../scores';
import { readShelf } from '../shelf';
import type { Backup } from './file';

type Gathered = Pick<Backup, 'children' | 'unreadable' | 'packs' | 'settings'>;

/** What belongs to the whole class. */
async function gatherShared(transaction: Reader): Promise<Gathered> {
  const { packs, unreadable } = await readPacks(transaction);
  return {
    children: [],
    unreadable: unreadable.map(({ row }) => ({ what: 'pack', row })),
    packs,
    settings: await readClassSettings(transaction),
  };
}

/** What sets up another tablet: the players without their work. */
export async function gatherClass(transaction: Reader): Promise<Gathered> {
  const { players } = await readRoster(transaction);
  const children = players.map((player) => ({ player, saves: [], answers: [], scores: [] }));
  return { ...(await gatherShared(transaction)), children, unreadable: [] };
}

/** Everything stored for one child, or for all where `only` is `null`. A damaged save gives its last good copy. */
export async function gather(transaction: Reader, only: string | null, now: number): Promise<Gathered> {
  const roster = await readRoster(transaction);
  const gathered: Gathered =
    only === null ? await gatherShared(transaction) : { children: [], unreadable: [] };

  for (const id of [...roster.players, ...roster.unreadable].map((entry) => entry.id)) {
    if (only !== null && id !== only) continue;
    const keep = (what: string, row: unknown) => gathered.unreadable.push({ player: id, what, row });

    const saves: Save[] = [];
    for (const game of GAMES) {
      const slot = await readSlot(transaction, id, game);
      if (slot.status === 'ok') saves.push(slot.save);
      else if (slot.status !== 'empty') keep(game, await transaction.objectStore('saves').get([id, game]));
      if (slot.status === 'damaged' && slot.spare) saves.push(slot.spare);
    }

    const { answers, unreadable } = await readRecord(transaction, id);
    for (const { row } of unreadable) keep('answers', row);
    for (const { what, row, revision } of await readShelf(transaction, id, now))
      if (!revision) keep(what, row);

    const { scores, unreadable: unreadableScores } = await readScores(transaction, id);
    for (const row of unreadableScores) keep('score', row);

    const player = roster.players.find((entry) => entry.id === id);
    if (player) gathered.children.push({ player, saves, answers, scores });
    else keep('player', { row: await transaction.objectStore('players').get(id), saves, answers, scores });
  }
  return gathered;
}
