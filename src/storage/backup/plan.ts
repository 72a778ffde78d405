import { groupBy, joinCopies, joinNamesakes, namesakes } from '../../rules/classroom/namesakes';
import { later } from '../../rules/latest';
import type { Answer } from '../../rules/learner/answer';
import { idsOf } from '../../rules/players/merge';
import { MOST_PLAYERS, type Player } from '../../rules/players/player';
import type { Pack } from '../../rules/quiz/pack';
import type { Score } from '../../rules/scores';
import { readDeleted } from '../classroom/deleted';
import type { Reader } from '../database';
import { GAMES, type Game } from '../games';
import { deletedAmong } from '../packs/store';
import { readRoster } from '../players';
import { inOrder, readRecord } from '../record';
import { readSlot, type Save } from '../saves';
import type { Backup, ChildData } from './file';

export interface OpenedFile extends Backup {
  name: string;
}

export interface RestoreChoices {
  /** A file's save is played even where this device's is later. */
  preferBackup: boolean;
  /** The keys of the names whose players are one child. */
  sameNames: readonly string[];
  /** Packs that were deleted on this device do not come back. */
  leaveDeletedPacks?: boolean;
}

export interface SaveCopy {
  save: Save;
  /** `null` for this device's. */
  file: string | null;
}

export interface SavePlan {
  game: Game;
  /** `null` where this device's is from a newer version, and must stay. */
  kept: SaveCopy | null;
  shelved: SaveCopy[];
}

export interface ChildPlan {
  player: Player;
  standing: 'new' | 'here' | 'deleted';
  /** How many of this device's players are this child. */
  playersHere: number;
  newAnswers: Answer[];
  scores: Score[];
  saves: SavePlan[];
}

export interface Namesakes {
  key: string;
  players: Player[];
  /** One device lists two of them, so they are probably different children. */
  sideBySide: boolean;
}

/** What restoring would do. */
export interface RestorePlan {
  children: ChildPlan[];
  namesakes: Namesakes[];
  /** The files' packs that were deleted on this device. */
  deletedPacks: Pack[];
  tooMany: boolean;
}

type Arrival = ChildData & { file: string };

async function planSave(
  transaction: Reader,
  player: Player,
  game: Game,
  arriving: readonly SaveCopy[],
  preferBackup: boolean,
): Promise<SavePlan> {
  const here: SaveCopy[] = [];
  let newerHere = false;
  for (const id of idsOf(player)) {
    const slot = await readSlot(transaction, id, game);
    if (slot.status === 'ok') here.push({ save: slot.save, file: null });
    newerHere ||= slot.status === 'newer' && id === player.id;
  }
  // This device's copy comes last, and so stands for any file's copy of the same save.
  const copies = new Map([...arriving, ...here].map((copy) => [copy.save.revision, copy]));
  const saves = (preferBackup && arriving.length > 0 ? arriving : [...copies.values()]).map(
    ({ save }) => save,
  );
  const latest = saves.length > 0 && saves.reduce((a, b) => later(a, b, ({ savedAt }) => savedAt));
  const kept = (!newerHere && latest && copies.get(latest.revision)) || null;
  return { game, kept, shelved: [...copies.values()].filter((copy) => copy !== kept) };
}

async function planChild(
  transaction: Reader,
  player: Player,
  arrivals: readonly Arrival[],
  preferBackup: boolean,
): Promise<Omit<ChildPlan, 'standing' | 'playersHere'>> {
  const known = new Set<string>();
  for (const id of idsOf(player))
    for (const answer of (await readRecord(transaction, id)).answers) known.add(answer.id);

  const arriving = arrivals.flatMap(({ saves, file }) => saves.map((save) => ({ save, file })));
  const saves: SavePlan[] = [];
  for (const game of GAMES) {
    const ofGame = arriving.filter(({ save }) => save.game === game);
    saves.push(await planSave(transaction, player, game, ofGame, preferBackup));
  }
  return {
    player,
    newAnswers: inOrder(arrivals.flatMap(({ answers }) => answers)).filter(({ id }) => !known.has(id)),
    scores: arrivals.flatMap(({ scores }) => scores),
    saves: saves.filter(({ kept, shelved }) => kept || shelved.length > 0),
  };
}

const hasAnyId = (ids: Iterable<string>) => {
  const wanted = new Set(ids);
  return (player: Player) => idsOf(player).some((id) => wanted.has(id));
};

/** Works out who is who across this device and the files, and what each child gains. It changes nothing. */
export async function planRestore(
  transaction: Reader,
  files: readonly OpenedFile[],
  { preferBackup, sameNames }: RestoreChoices,
): Promise<RestorePlan> {
  const roster = await readRoster(transaction);
  const storedIds = [...roster.players, ...roster.unreadable].map(({ id }) => id);
  const arrivals = files.flatMap(({ children, name }) => children.map((child) => ({ ...child, file: name })));
  const arrives = hasAnyId(arrivals.flatMap(({ player }) => idsOf(player)));
  const deleted = (await readDeleted(transaction)).map(({ player }) => player).filter(arrives);
  const [isHere, wasDeleted] = [hasAnyId(storedIds), hasAnyId(deleted.map(({ id }) => id))];

  const separate = joinCopies([...roster.players, ...deleted, ...arrivals.map(({ player }) => player)]);
  const players = joinNamesakes(separate, sameNames).filter(arrives);
  const arrivalsById = groupBy(arrivals, ({ player }) => player.id);
  const idsAfter = new Set(storedIds);
  for (const { id, otherIds } of players) {
    for (const other of otherIds) idsAfter.delete(other);
    idsAfter.add(id);
  }
  const tooMany = idsAfter.size > Math.max(MOST_PLAYERS, storedIds.length);

  const children: ChildPlan[] = [];
  for (const player of tooMany ? [] : players) {
    const own = idsOf(player).flatMap((id) => arrivalsById.get(id) ?? []);
    const playersHere = idsOf(player).filter((id) => storedIds.includes(id)).length;
    const standing = playersHere > 0 ? 'here' : wasDeleted(player) ? 'deleted' : 'new';
    children.push({ ...(await planChild(transaction, player, own, preferBackup)), standing, playersHere });
  }

  const devices = [isHere, ...files.map((file) => hasAnyId(file.children.map(({ player }) => player.id)))];
  return {
    children: children.sort((a, b) => a.player.name.localeCompare(b.player.name)),
    namesakes: [...namesakes(separate)]
      .filter(([, group]) => group.some(arrives))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([key, group]) => ({
        key,
        players: group,
        sideBySide: devices.some((has) => group.filter(has).length > 1),
      })),
    deletedPacks: await deletedAmong(
      transaction,
      files.flatMap(({ packs = [] }) => packs),
    ),
    tooMany,
  };
}
