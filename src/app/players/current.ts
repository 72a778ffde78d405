import { computed, effect, signal } from '@preact/signals';
import type { Player } from '../../rules/players/player';
import type { Session } from './session';

/** The child who is playing. */
export const session = signal<Session | null>(null);

/** A second child, who plays beside them. */
export const guest = signal<Session | null>(null);

/** The child whose card was pressed, and who is being asked for their pictures. */
export const signingIn = signal<Player | null>(null);

/** Whose language and supports the screen has. */
export const childInFront = computed(() => signingIn.value ?? session.value?.player.value);

/** Sessions that were left while their saving failed. Until it works, they hold the only copy. */
export const unsavedSessions = signal<readonly Session[]>([]);

/** Every session that has something in memory. */
export const openSessions = computed(() =>
  [...new Set([...unsavedSessions.value, session.value, guest.value])].filter((open) => open !== null),
);

export const isOf = ({ cards }: Player, open: Session) => cards.some(({ id }) => id === open.card);

export function unsavedSessionOf(player: Player): Session | undefined {
  return unsavedSessions.peek().find((left) => isOf(player, left) && left.saver.hasPending);
}

/** Tries again for the children who have left, and lets go of those whose work has landed. */
export async function saveThoseWhoLeft(): Promise<void> {
  if (unsavedSessions.peek().length === 0) return;
  await Promise.all(unsavedSessions.peek().map(({ saver }) => saver.save()));
  unsavedSessions.value = unsavedSessions.peek().filter(({ saver }) => saver.hasPending);
}

export const saveEveryone = () =>
  Promise.all([session.peek()?.saver.save(), guest.peek()?.saver.save(), saveThoseWhoLeft()]);

export function hasUnsavedWork(): boolean {
  return openSessions.peek().some(({ saver }) => saver.hasPending);
}

/** The sessions with work that is neither stored nor backed up, whoever is playing now. */
export const sessionsAtRisk = computed(() =>
  openSessions.value.filter(({ saver }) => saver.problem.value && !saver.backedUp.value),
);

const RETRY_MS = 15_000;

/** A disk may get room while nobody is answering, or while another child is playing. */
export function keepTryingToSave(): () => void {
  const failing = computed(() => openSessions.value.some(({ saver }) => saver.problem.value));
  return effect(() => {
    if (!failing.value) return;
    const timer = setInterval(() => void saveEveryone(), RETRY_MS);
    return () => clearInterval(timer);
  });
}
