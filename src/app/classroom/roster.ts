import { changeForEveryone, joinClass, type ForEveryone } from '../../rules/classroom/for-everyone';
import { changeByTeacher, type TeacherChanges } from '../../rules/classroom/roster';
import { stampAfter } from '../../rules/latest';
import { CAT_COUNT, MOST_PLAYERS, type Player } from '../../rules/players/player';
import type { Grade } from '../../rules/questions/skill';
import type { Score } from '../../rules/scores';
import {
  deletePlayer,
  eraseExpired,
  readDeleted,
  undeletePlayer,
  type DeletedPlayer,
} from '../../storage/classroom/deleted';
import { readClassSettings, writeClassSettings } from '../../storage/classroom/settings';
import { explainFailure, read, write, type Failure, type Writer } from '../../storage/database';
import { newId } from '../../storage/ids';
import { readRoster } from '../../storage/players';
import { writePlayer } from '../../storage/write-player';
import { saveThoseWhoLeft } from '../current';
import { readEntries, type Entry } from '../leaderboards';
import { loadRoster } from '../roster';

export { SHELF_DAYS } from '../../storage/shelf';
export type { DeletedPlayer };

export type RosterRefusal = Failure | 'too-many';
/** `null` where the change was made. */
export type RosterChange = Promise<RosterRefusal | null>;

/** `work` refuses by returning `too-many`. */
async function change(work: (transaction: Writer) => Promise<unknown>): RosterChange {
  // A child whose saving failed earlier would otherwise write over this later.
  await saveThoseWhoLeft();
  const refusal = await write(work).then((result) => (result === 'too-many' ? result : null), explainFailure);
  await loadRoster();
  return refusal;
}

const countPlayers = (transaction: Writer) => transaction.objectStore('players').count();

/** The grade that was set for everyone, to offer for new names. */
export const classGrade = () =>
  read(readClassSettings).then(
    ({ forEveryone }) => forEveryone?.grade ?? null,
    () => null,
  );

export function addPlayers(names: readonly string[], grade: Grade | null): RosterChange {
  return change(async (transaction) => {
    const before = await countPlayers(transaction);
    if (before + names.length > MOST_PLAYERS) return 'too-many';
    const { forEveryone } = await readClassSettings(transaction);
    const forThem = forEveryone && { ...forEveryone, grade };
    for (const [index, name] of names.entries()) {
      const cat = ((before + index) % CAT_COUNT) + 1;
      await writePlayer(transaction, joinClass({ name, cat, grade }, forThem, newId(), Date.now()));
    }
    return undefined;
  });
}

async function changeEach(
  transaction: Writer,
  only: string | null,
  changed: (player: Player) => Player,
): Promise<void> {
  for (const player of (await readRoster(transaction)).players)
    if (only === null || player.id === only) await writePlayer(transaction, changed(player));
}

/** Changes one child, or where `only` is `null` all of them and those who come later. */
export function changePlayers(only: string | null, changes: TeacherChanges): RosterChange {
  return change(async (transaction) => {
    await changeEach(transaction, only, (player) => changeByTeacher(player, changes, Date.now()));
    if (only !== null) return;
    const settings = await readClassSettings(transaction);
    const forEveryone = changeForEveryone(settings.forEveryone, changes, Date.now());
    await writeClassSettings(transaction, { ...settings, forEveryone });
  });
}

/** The entry is marked and not erased, so that an older backup does not bring it back. */
export function clearEntry(player: string, { id }: Score): RosterChange {
  return change((transaction) =>
    changeEach(transaction, player, (owner) => ({ ...owner, clearedScores: [...owner.clearedScores, id] })),
  );
}

export function removePlayer({ id }: Player): RosterChange {
  return change((transaction) => deletePlayer(transaction, id, Date.now()));
}

export function bringBackPlayer(player: Player): RosterChange {
  return change(async (transaction) =>
    (await countPlayers(transaction)) >= MOST_PLAYERS ? 'too-many' : undeletePlayer(transaction, player),
  );
}

export function hideLeaderboards(hide: boolean): RosterChange {
  return change(async (transaction) => {
    const changedAt = stampAfter((await readClassSettings(transaction)).changedAt, Date.now());
    await writeClassSettings(transaction, { hideLeaderboards: hide, changedAt });
  });
}

export interface RosterExtras {
  deleted: DeletedPlayer[];
  leaderboardsHidden: boolean;
  forEveryone?: ForEveryone;
  /** Newest first. */
  entries: Entry[];
}

export function readRosterExtras(): Promise<RosterExtras> {
  return read(async (transaction) => {
    const { hideLeaderboards, forEveryone } = await readClassSettings(transaction);
    return {
      deleted: (await readDeleted(transaction)).filter(({ goneAt }) => goneAt >= Date.now()),
      leaderboardsHidden: hideLeaderboards,
      forEveryone,
      entries: (await readEntries(transaction)).sort((a, b) => b.at - a.at),
    };
  });
}

export function eraseExpiredPlayers(): RosterChange {
  return change((transaction) => eraseExpired(transaction, Date.now()));
}
