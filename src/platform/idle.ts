/** Safari has no idle callback. This is long enough for a screen to be painted first. */
const STAND_IN_MS = 50;

/** Runs `work` when the page has nothing else to do, or after `latestMs` if that is given. Returns a way to cancel it. */
export function whenIdle(work: () => void, latestMs?: number): () => void {
  if (typeof requestIdleCallback === 'undefined') {
    const timer = setTimeout(work, STAND_IN_MS);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(work, { timeout: latestMs });
  return () => cancelIdleCallback(request);
}
