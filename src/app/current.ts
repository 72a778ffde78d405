import { signal } from '@preact/signals';
import type { Session } from './session';

/** The child who is playing. */
export const session = signal<Session | null>(null);

/** Sessions that were left while their saving failed. Until it works, they hold the only copy. */
export const unsavedSessions = new Map<string, Session>();

/** Tries again for the children who have left, and lets go of those whose work has landed. */
export async function saveThoseWhoLeft(): Promise<void> {
  await Promise.all([...unsavedSessions.values()].map(({ saver }) => saver.save()));
  for (const [id, { saver }] of unsavedSessions) if (!saver.hasPending) unsavedSessions.delete(id);
}

export function hasUnsavedWork(): boolean {
  return [session.peek(), ...unsavedSessions.values()].some((open) => open?.saver.hasPending);
}
