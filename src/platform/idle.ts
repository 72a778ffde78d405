/** Long enough for a screen to be painted first. */
const STAND_IN_MS = 50;

/** Runs `work` when the page has nothing else to do, or after `latestMs` if that is given. Returns a way to cancel it. */
export function whenIdle(work: () => void, latestMs?: number): () => void {
  // Safari has no idle callback.
  const request = (window as Partial<Window>).requestIdleCallback?.(work, { timeout: latestMs });
  if (request !== undefined) return () => cancelIdleCallback(request);
  const timer = setTimeout(work, STAND_IN_MS);
  return () => clearTimeout(timer);
}
