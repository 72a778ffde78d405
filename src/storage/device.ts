import { newId } from './ids';

// What belongs to the tablet and not to a child. A browser may refuse this storage, and the game does without.
type Key =
  | 'id'
  | 'muted'
  | 'language'
  | 'teacher-language'
  | 'resume'
  | 'linked-code'
  | 'reloaded-at'
  | 'pin'
  | 'pin-clears-at'
  | 'pin-notice-ms'
  | `wrong-tries-${string}`
  | 'roster-offered'
  | 'backed-up-at'
  | 'number'
  | 'clock';

function storeIn(area: () => Storage) {
  return {
    get(key: Key): string | null {
      try {
        return area().getItem(`mimi-vs-math:${key}`);
      } catch {
        return null;
      }
    },
    set(key: Key, value: string): boolean {
      try {
        area().setItem(`mimi-vs-math:${key}`, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const deviceStore = storeIn(() => localStorage);
/** These last through a reload, and no longer. */
export const tabStore = storeIn(() => sessionStorage);

let id: string | undefined;

/** Where the browser erases or refuses it, the one in memory stands. */
export function deviceId(): string {
  const stored = deviceStore.get('id');
  id = stored ?? id ?? newId();
  if (!stored) deviceStore.set('id', id);
  return id;
}

/** What a teacher reads in a report and in a backup's name, to find the tablet. */
export const tabletName = (device: string) => device.slice(0, 4);
