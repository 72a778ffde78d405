import type { Lock } from '../../rules/plans/plan';
import type { Session } from '../players/session';

/** The child's side of the plans. It has loaded by the time that a child who has any signs in. */
export const planFollower: { lockOn?(session: Session, game: string): Lock } = {};

/** Whether a teacher's locks let the child into a game now. */
export const isOpenTo = (session: Session, game: { id: string }) =>
  (planFollower.lockOn?.(session, game.id) ?? 'open') === 'open';
