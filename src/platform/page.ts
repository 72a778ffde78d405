import { signal } from '@preact/signals';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const upright = matchMedia('(orientation: portrait)');

export const portrait = signal(upright.matches);
export const pageVisible = signal(!document.hidden);
export const systemWantsLessMotion = signal(lessMotion.matches);

export function watchPage(): void {
  document.addEventListener('visibilitychange', () => (pageVisible.value = !document.hidden));
  upright.addEventListener('change', () => (portrait.value = upright.matches));
  lessMotion.addEventListener('change', () => (systemWantsLessMotion.value = lessMotion.matches));
}

/** A request only: browsers may still erase storage, which is what backups are for. */
export function askToKeepStorage(): void {
  // Missing on plain http.
  (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => {});
}
