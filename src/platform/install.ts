import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const installPrompt = signal<InstallPrompt | null>(null);

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos =
  /iPad|iPhone/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const isInstalled = matchMedia('(display-mode: standalone)').matches;
export const isIosTab = isIos && !isInstalled;

export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => (installPrompt.value = event as InstallPrompt));
  addEventListener('appinstalled', () => (installPrompt.value = null));
}

/** How this browser installs the game now, if it can. */
export function wayToInstall(): 'prompt' | 'ios-steps' | null {
  if (isInstalled || !isSecureContext) return null;
  return installPrompt.value ? 'prompt' : isIos ? 'ios-steps' : null;
}

export function promptToInstall(): void {
  installPrompt.value?.prompt().catch(() => {});
  installPrompt.value = null;
}
