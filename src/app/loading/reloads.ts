import { effect, signal } from '@preact/signals';
import { inTime } from '../../platform/in-time';
import { activateUpdate, update } from '../../platform/service-worker';
import { tabStore } from '../../storage/device';
import { entering, onMenu, overlayOpen } from '../navigation/navigation';
import { guest, hasUnsavedWork, session } from '../players/current';

const RETRY_AFTER_MS = 60_000;
const PATIENCE_MS = 10_000;

/** True while a child has typed or picked something that a reload would lose. */
export const formInUse = signal(false);
/** Code or pictures failed to load, and a reload has not helped or is not safe. */
export const loadFailed = signal(false);

async function everythingSaved(): Promise<boolean> {
  await session.peek()?.saver.save();
  return !hasUnsavedWork();
}

function reload(): void {
  // Either of two children may be the one who holds the tablet.
  tabStore.set('resume', (!guest.peek() && session.peek()?.player.peek().id) || '');
  location.reload();
}

/** The child who was playing when the game reloaded itself. It answers once. */
export function takePlayerToResume(): string | null {
  const id = tabStore.get('resume');
  tabStore.set('resume', '');
  return id;
}

/** An update waits for a menu with nothing open, opening, typed or unsaved. */
export function updateAtSafeMoments(): void {
  const isSafe = () => onMenu.value && !overlayOpen.value && !entering.value && !formInUse.value;
  effect(() => {
    if (update.value === 'none' || !isSafe()) return;
    void everythingSaved().then((saved) => {
      if (!saved || !isSafe()) return;
      if (update.value === 'active') reload();
      else activateUpdate();
    });
  });
}

/** Where the page cannot be had, a reload would put the browser's error page in place of the game. */
function pageIsThere(): Promise<boolean> {
  const whole = fetch(location.href, { cache: 'no-store' }).then((page) => page.text().then(() => page.ok));
  return inTime(whole, PATIENCE_MS).then(Boolean, () => false);
}

export async function tryLoadingAgain(): Promise<void> {
  if (!(await pageIsThere())) return;
  await everythingSaved();
  reload();
}

let recovering: Promise<void> | undefined;

async function recover(): Promise<void> {
  const triedLately = Date.now() - Number(tabStore.get('reloaded-at')) < RETRY_AFTER_MS;
  const worthTrying = !triedLately && (await pageIsThere()) && (await everythingSaved());
  if (worthTrying && tabStore.set('reloaded-at', String(Date.now()))) reload();
  else loadFailed.value = true;
}

/** What failed may be only the music, or a game that the child can do without. */
export function playOnWithout(): void {
  recovering = undefined;
  loadFailed.value = false;
}

/** An old tab may ask for a file that an update has removed. One reload mends that; a second would loop. */
export function recoverFromFailedLoad(): Promise<void> {
  return (recovering ??= recover());
}
