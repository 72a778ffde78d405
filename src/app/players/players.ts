import { batch, effect, signal } from '@preact/signals';
import { askToKeepStorage, pageVisible } from '../../platform/page';
import { idsOf, playerOf } from '../../rules/players/children';
import { signUp } from '../../rules/players/edits';
import type { Player, Profile } from '../../rules/players/player';
import { explainFailure } from '../../storage/database';
import { newId } from '../../storage/ids';
import { putAwayOldGoal } from '../goals/goals';
import { waitForLanguage } from '../language/language';
import { deviceLanguage } from '../language/wanted';
import { lock } from '../lock/lock';
import { screen, type Screen } from '../navigation/navigation';
import { guest, saveEveryone, saveThoseWhoLeft, session, unsavedSessionOf, unsavedSessions } from './current';
import { loadRoster, roster, rosterProblem } from './roster';
import { Session } from './session';

const ASK_AGAIN_AFTER_MS = 10 * 60 * 1000;

/** The child whose game goes on when the teacher's corner closes. */
export const waitingChild = signal<string | undefined>(undefined);

/** `place` is `session`, or `guest` for a child who joins the one who is playing. */
function begin(opened: Session, place: typeof session): void {
  askToKeepStorage();
  void saveThoseWhoLeft();
  if (opened.saver.hasPending) void opened.saver.save();
  putAwayOldGoal(opened);
  batch(() => {
    place.value = opened;
    if (place === session) screen.value = 'title';
  });
}

export async function addPlayer(profile: Profile, place = session): Promise<void> {
  const language = deviceLanguage.peek();
  const created = Session.create(
    playerOf([signUp(newId(), profile, { ...roster.peek()?.settings, language })]),
  );
  await Promise.all([created.saver.save(), waitForLanguage(language)]);
  begin(created, place);
}

/** The caller has made sure that this is the child: see `classroom/passwords.ts`. */
export async function choosePlayer(player: Player, place = session): Promise<void> {
  try {
    const unsaved = unsavedSessionOf(player);
    const opened = unsaved ?? (await Session.open(player));
    await waitForLanguage(opened.player.peek().settings.language);
    unsavedSessions.value = unsavedSessions.peek().filter((other) => other !== unsaved);
    begin(opened, place);
  } catch (error) {
    rosterProblem.value = explainFailure(error);
  }
}

function keepUnsaved(leaving: Session | null): void {
  if (leaving?.saver.hasPending) unsavedSessions.value = [...new Set([...unsavedSessions.peek(), leaving])];
}

export function dismissGuest(): void {
  keepUnsaved(guest.peek());
  guest.value = null;
}

/** Back to "Who is playing?", once the last child's writes have landed. */
export async function leavePlayer(to: Screen = 'players'): Promise<void> {
  const leaving = session.peek();
  if (!leaving) return;
  await saveEveryone();
  keepUnsaved(leaving);
  await loadRoster();
  batch(() => {
    screen.value = to;
    session.value = null;
    dismissGuest();
  });
}

/** Reads the current child again, after a restore or another tab has changed what is stored. */
export async function reopenPlayer(): Promise<void> {
  const id = session.peek()?.card;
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

/** A tablet that has lain asleep is probably in another child's hands. So is one whose clock was set back. */
export function askAgainAfterAbsence(): void {
  let hiddenAt: number | null = null;
  effect(() => {
    if (pageVisible.value && hiddenAt !== null && Math.abs(Date.now() - hiddenAt) >= ASK_AGAIN_AFTER_MS) {
      lock();
      waitingChild.value = undefined;
      void leavePlayer();
    }
    hiddenAt = pageVisible.value ? null : Date.now();
  });
}
