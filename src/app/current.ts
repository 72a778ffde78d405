import { signal } from '@preact/signals';
import type { Session } from './session';

/** The child who is playing. */
export const session = signal<Session | null>(null);

/** Sessions that were left while their saving failed. Until it works, they hold the only copy. */
export const unsavedSessions = new Map<string, Session>();

export function hasUnsavedWork(): boolean {
  return [session.peek(), ...unsavedSessions.values()].some((open) => open?.saver.hasPending);
}
