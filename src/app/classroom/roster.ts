// What a teacher changes about the players.
import { editCards, type Edit, type PlayerCard } from '../../rules/players/card';
import { childrenOf, idsOf } from '../../rules/players/children';
import type { ClassSettings } from '../../rules/players/class-settings';
import {
  byTeacher,
  changeProfile,
  clearScore,
  enroll,
  partCards,
  putOnRoster,
} from '../../rules/players/edits';
import { looksApart } from '../../rules/players/lookalikes';
import type { Look } from '../../rules/players/looks';
import { drawPassword } from '../../rules/players/password';
import {
  MOST_PLAYERS,
  type Player,
  type Profile,
  type Supports,
  type TeacherSettings,
} from '../../rules/players/player';
import { placeNewcomers } from '../../rules/plans/changes';
import { createRandom } from '../../rules/random';
import type { Score } from '../../rules/scores';
import { stampChanges } from '../../rules/stamps';
import { erasePlayer, readDaysLeft, startCountingDays } from '../../storage/classroom/deleted';
import { readClassSettings, writeClassSettings } from '../../storage/classroom/settings';
import { explainFailure, read, write, type Failure } from '../../storage/database';
import { deviceStore } from '../../storage/device';
import { newId, newSeed } from '../../storage/ids';
import { asSettings, plansIn } from '../../storage/plans/entries';
import { writeCard } from '../../storage/players';
import { readRoster, type Roster } from '../../storage/roster';
import type { Writer } from '../../storage/stores';
import { teacherLanguage } from '../language/wanted';
import { saveThoseWhoLeft } from '../players/current';
import { drawLook } from '../players/looks';
import { loadRoster } from '../players/roster';
import { readEntries, type Entry } from '../scores/leaderboards';

export { KEPT_DAYS } from '../../storage/days';

export type RosterRefusal = Failure | 'too-many';
/** `null` where the change was made. */
export type RosterChange = Promise<RosterRefusal | null>;

/** What is left out stays as it is. */
export type TeacherChanges = Partial<Pick<Profile, 'name' | 'grade'> & TeacherSettings>;

const playing = ({ players, unreadable }: Roster) => players.length + unreadable.length;

class TooMany extends Error {}

/** `work` is given the roster as it is stored at that moment, and returns the cards to merge into it. */
export async function change(
  work: (stored: Roster, transaction: Writer) => PlayerCard[] | Promise<PlayerCard[]>,
): RosterChange {
  await saveThoseWhoLeft();
  const refusal = await write(async (transaction) => {
    const before = await readRoster(transaction);
    for (const card of await work(before, transaction)) await writeCard(transaction, card);
    if (playing(await readRoster(transaction)) > Math.max(MOST_PLAYERS, playing(before))) throw new TooMany();
    return null;
  }).catch((error: unknown) => (error instanceof TooMany ? 'too-many' : explainFailure(error)));
  await loadRoster();
  return refusal;
}

const among = (players: readonly Player[], ids: readonly string[]) =>
  players.filter((player) => idsOf(player).some((id) => ids.includes(id)));

export const edited = (players: readonly Player[], edit: Edit) =>
  players.flatMap(({ id, cards }) => editCards(cards, id, edit));

export const editPlayers = (ids: readonly string[], edit: Edit) =>
  change(({ players }) => edited(among(players, ids), edit));

export async function setForClass(transaction: Writer, changes: Partial<ClassSettings>): Promise<void> {
  await writeClassSettings(
    transaction,
    stampChanges(await readClassSettings(transaction), changes, 'teacher'),
  );
}

export function addPlayers(children: readonly Pick<Profile, 'name' | 'grade'>[]): RosterChange {
  return change(async ({ players, deleted, settings }, transaction) => {
    const taken: Look[] = [...players, ...deleted];
    const cards = children.map(({ name, grade }) => {
      const look = drawLook(taken);
      taken.push(look);
      return enroll(newId(), { name, grade, ...look }, { ...settings, language: teacherLanguage.peek() });
    });
    await setForClass(transaction, asSettings(placeNewcomers(plansIn(settings), childrenOf(cards))));
    return cards;
  });
}

/** It is stamped as each child's own choice, because a teacher's would keep them from choosing again. */
export const tellLookalikesApart = () =>
  change(({ players, deleted }) =>
    looksApart(players, deleted).flatMap(({ player, look }) => edited([player], changeProfile({ look }))),
  );

/** Changes one child, or where `only` is `null` all of them and those who come later. */
export function changePlayers(
  only: string | null,
  { name, grade, pace, source, answers, ceiling }: TeacherChanges,
): RosterChange {
  const edit = byTeacher({
    name,
    grade,
    teacherPace: pace,
    teacherSource: source,
    teacherAnswers: answers,
    teacherCeiling: ceiling,
  });
  if (only !== null) return editPlayers([only], edit);
  return change(async ({ players }, transaction) => {
    await setForClass(transaction, { grade, pace, source, answers, ceiling });
    return edited(players, edit);
  });
}

/** What is left out stays as it is. */
export type SupportChanges = Partial<Supports & Pick<TeacherSettings, 'answers' | 'ceiling'>>;

export const changeSupports = (ids: readonly string[], { answers, ceiling, ...supports }: SupportChanges) =>
  editPlayers(ids, byTeacher({ ...supports, teacherAnswers: answers, teacherCeiling: ceiling }));

export function changeClassSettings(changes: Partial<ClassSettings>): RosterChange {
  return change((_, transaction) => setForClass(transaction, changes).then(() => []));
}

export const addToRoster = (players: readonly Player[]) =>
  editPlayers(
    players.map(({ id }) => id),
    putOnRoster,
  );

/** Whether the corner has asked, on this device, about the players who made themselves. */
export const rosterWasOffered = () => deviceStore.get('roster-offered') === 'yes';
export const rememberRosterOffer = () => void deviceStore.set('roster-offered', 'yes');

export function resetPassword({ id, password }: Player): RosterChange {
  return editPlayers([id], byTeacher({ password: drawPassword(createRandom(newSeed()), password) }));
}

export const clearEntry = (player: string, { id }: Score) => editPlayers([player], clearScore(id));

/** Each card is a player again, with the work that is under it. */
export const partPlayer = ({ id }: Player) =>
  change(({ players }) => among(players, [id]).flatMap(({ cards }) => partCards(cards)));

/** Every card is marked by itself, so that the mark holds on a tablet that has only one of them. */
export const marked = (players: readonly Player[], deleted: boolean) =>
  players.flatMap(({ cards }) => cards.flatMap((card) => editCards([card], card.id, byTeacher({ deleted }))));

export function removePlayer({ id }: Player): RosterChange {
  return change(async ({ players }, transaction) => {
    const doomed = among(players, [id]);
    await startCountingDays(
      transaction,
      doomed.map((player) => player.id),
    );
    return marked(doomed, true);
  });
}

export const bringBackPlayer = ({ id }: Player) =>
  change(({ deleted }) => marked(among(deleted, [id]), false));

/** For a teacher who must. Only a deleted player can be erased. */
export function erasePlayerNow({ id }: Player): RosterChange {
  return change(async ({ deleted }, transaction) => {
    for (const player of among(deleted, [id])) await erasePlayer(transaction, player);
    return [];
  });
}

export interface RosterExtras {
  /** For a deleted player's id. */
  daysLeft(id: string): number;
  /** Newest first. */
  entries: Entry[];
}

export function readRosterExtras(): Promise<RosterExtras> {
  return read(async (transaction) => ({
    daysLeft: await readDaysLeft(transaction),
    entries: (await readEntries(transaction)).sort((a, b) => b.at - a.at),
  }));
}
