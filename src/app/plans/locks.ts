// All of the plans that loads with the title. The rest follows only on a device that has some.
import { computed, signal } from '@preact/signals';
import type { Game } from '../../games/game';
import type { Lock } from '../../rules/plans/plan';
import { roster } from '../players/roster';
import type { Session } from '../players/session';

export const hasPlans = computed(() =>
  Object.entries(roster.value?.settings ?? {}).some(
    ([name, value]) => name.startsWith('plan:class:') && name === `plan:class:${String(value)}`,
  ),
);

export interface PlanKeeper {
  /** `open` too once the day's work has opened it. */
  lockOn(session: Session, game: string): Lock;
  /** Makes the piece that is due the child's goal. Their title does this by itself. */
  follow(session: Session): void;
}

/** It is there before the title shows on a device that has plans. */
export const planKeeper = signal<PlanKeeper | null>(null);

/** The locked game that the child has just tried to open. */
export const turnedAway = signal<Game | null>(null);

export const isOpenTo = (session: Session, { id }: Game) =>
  (planKeeper.value?.lockOn(session, id) ?? 'open') === 'open';

/** Where the game is locked, the child is told when it opens. */
export function letsIn(session: Session, game: Game): boolean {
  turnedAway.value = isOpenTo(session, game) ? null : game;
  return turnedAway.peek() === null;
}
