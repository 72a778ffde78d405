import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';
import { whenIdle } from './idle';

export type OfflineState = 'preparing' | 'ready' | 'needs-https' | 'unavailable';

const UPDATE_CHECK_WAITS_MS = 5000;

const supported = 'serviceWorker' in navigator && import.meta.env.PROD;

export const offlineState = signal<OfflineState>(
  supported ? 'preparing' : isSecureContext ? 'unavailable' : 'needs-https',
);
/** `waiting`: a new version is downloaded. `active`: it has taken over, and this page is the old one. */
export const update = signal<'none' | 'waiting' | 'active'>('none');

let workbox: Workbox | undefined;

/** Whether the game's files come from this device. */
export const isStored = () => supported && navigator.serviceWorker.controller !== null;

export function activateUpdate(): void {
  workbox?.messageSkipWaiting();
}

/** A worker becomes active only once it has stored every file. */
async function reportWhenReady(): Promise<void> {
  await navigator.serviceWorker.ready;
  const page = await caches.match(new URL('index.html', location.href), { ignoreSearch: true });
  offlineState.value = page ? 'ready' : 'unavailable';
}

export async function startServiceWorker(): Promise<void> {
  if (!supported) return;
  const giveUp = () => {
    if (offlineState.value !== 'ready') offlineState.value = 'unavailable';
  };
  reportWhenReady().catch(giveUp);
  // Once installed, all that is left is to look for an update.
  if (isStored()) await new Promise<void>((go) => whenIdle(go, UPDATE_CHECK_WAITS_MS));

  try {
    const { Workbox } = await import('workbox-window');
    const worker = (workbox = new Workbox('./sw.js'));
    let controlled = isStored();
    worker.addEventListener('waiting', () => (update.value = 'waiting'));
    worker.addEventListener('redundant', giveUp);
    worker.addEventListener('controlling', () => {
      // The first worker takes over the page that installed it, and that is no update.
      if (controlled || update.value === 'waiting') update.value = 'active';
      controlled = true;
    });
    await worker.register({ immediate: true });

    // An installed app on iOS can go for weeks without a page load. Registering again also retries a failed first try.
    const check = () => {
      if (offlineState.peek() === 'ready') worker.update().catch(() => {});
      else navigator.serviceWorker.register('./sw.js').catch(giveUp);
    };
    addEventListener('online', check);
    document.addEventListener('visibilitychange', () => document.hidden || check());
  } catch {
    giveUp();
  }
}
