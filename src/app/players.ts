import { batch, effect, signal } from '@preact/signals';
import { askToKeepStorage, pageVisible } from '../platform/page';
import { joinClass, type ForEveryone } from '../rules/classroom/for-everyone';
import { idsOf } from '../rules/players/merge';
import type { Player, Profile } from '../rules/players/player';
import { readClassSettings } from '../storage/classroom/settings';
import { explainFailure, read } from '../storage/database';
import { newId } from '../storage/ids';
import { putAwayOldGoal } from './classroom/goals';
import { lock } from './classroom/pin';
import { saveThoseWhoLeft, session, unsavedSessions } from './current';
import { inTime } from './in-time';
import { screen, type Screen } from './navigation';
import { loadRoster, roster, rosterProblem } from './roster';
import { Session } from './session';

const ASK_AGAIN_AFTER_MS = 10 * 60 * 1000;
const PATIENCE_MS = 2000;

/** The child whose game goes on when the teacher's corner closes. */
export const waitingChild = signal<string | undefined>(undefined);

function begin(opened: Session): void {
  askToKeepStorage();
  void saveThoseWhoLeft();
  putAwayOldGoal(opened);
  batch(() => {
    session.value = opened;
    screen.value = 'title';
  });
}

/** Where storage fails or does not answer, the child still gets to play. */
async function setForEveryone(): Promise<ForEveryone | undefined> {
  if (rosterProblem.peek()) return undefined;
  return (await inTime(read(readClassSettings), PATIENCE_MS).catch(() => null))?.forEveryone;
}

export async function addPlayer(profile: Profile): Promise<void> {
  const player = joinClass(profile, await setForEveryone(), newId(), Date.now());
  const created = Session.create(player);
  await created.saver.save({ player });
  begin(created);
}

export async function choosePlayer(player: Player): Promise<void> {
  try {
    const unsaved = unsavedSessions.get(player.id);
    unsavedSessions.delete(player.id);
    begin(unsaved?.saver.hasPending ? unsaved : await Session.open(player));
  } catch (error) {
    rosterProblem.value = explainFailure(error);
  }
}

/** Back to "Who is playing?", once the last child's writes have landed. */
export async function leavePlayer(to: Screen = 'players'): Promise<void> {
  const leaving = session.peek();
  if (!leaving) return;
  await Promise.all([leaving.saver.save(), saveThoseWhoLeft()]);
  if (leaving.saver.hasPending) unsavedSessions.set(leaving.player.peek().id, leaving);
  await loadRoster();
  batch(() => {
    screen.value = to;
    session.value = null;
  });
}

/** Reads the current child again, after a restore or another tab has changed what is stored. */
export async function reopenPlayer(): Promise<void> {
  const id = session.peek()?.player.peek().id;
  await leavePlayer();
  await returnToPlayer(id);
}

export function showRestored(): Promise<void> {
  return session.peek() ? reopenPlayer() : loadRoster();
}

/** To a child's title with what is stored now, or to "Who is playing?" where they are gone. */
export async function returnToPlayer(id = ''): Promise<void> {
  await loadRoster();
  const player = roster.peek()?.players.find((entry) => idsOf(entry).includes(id));
  if (player) await choosePlayer(player);
  if (!session.peek()) screen.value = 'players';
}

/** A tablet that has lain asleep is probably in another child's hands. */
export function askAgainAfterAbsence(): void {
  let hiddenAt: number | null = null;
  effect(() => {
    if (pageVisible.value && hiddenAt !== null && Date.now() - hiddenAt >= ASK_AGAIN_AFTER_MS) {
      lock();
      waitingChild.value = undefined;
      void leavePlayer();
    }
    hiddenAt = pageVisible.value ? null : Date.now();
  });
}
