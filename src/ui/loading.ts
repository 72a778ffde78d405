import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { recoverFromFailedLoad } from '../app/reloads';
import { startServiceWorker } from '../platform/service-worker';

type GameCode = typeof import('./game');
export type StageLoader = () => Promise<{ mountStage(host: HTMLElement): Promise<void> }>;

/** Everything beyond the first screen, once it has arrived. */
export const gameCode = signal<GameCode | null>(null);

export const stageReady = signal(false);

let arriving: Promise<GameCode> | undefined;

export function loadGame(): Promise<GameCode> {
  return (arriving ??= import('./game').then((code) => (gameCode.value = code)));
}

/** Fetches the rest in the order that a child will need it. Returns the ref of the element that holds the stage. */
export function useBackgroundLoading(loadStage: StageLoader) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const load = async () => {
      const { prepare } = await loadGame();
      const [{ mountStage }] = await Promise.all([loadStage(), prepare()]);
      if (host.current) await mountStage(host.current);
      stageReady.value = true;
    };
    // The worker comes last, so that it finds the big files in the browser's cache and not in a race with them.
    void load().catch(recoverFromFailedLoad).then(startServiceWorker);
  }, []);
  return host;
}
