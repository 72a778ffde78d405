import type { Defense, DefenseMode, Run } from '../../rules/defense/run';
import { NOTHING_SAVED, scoreFor } from '../../rules/defense/saving';
import type { Score } from '../../rules/scores';
import { newId } from '../../storage/ids';
import { now } from '../days/clock';
import type { Session } from '../players/session';

export function savedDefense(session: Session, mode: DefenseMode): Defense {
  const slot = session.slot(mode);
  return slot.status === 'ok' ? slot.save.state : NOTHING_SAVED;
}

/** In either mode. */
export const furthestRound = (session: Session) =>
  Math.max(savedDefense(session, 'arcade').furthest, savedDefense(session, 'learning').furthest);

/** Puts the last good copy, or a fresh start, in place of a damaged save, which is kept. */
export function mendDefense(session: Session, mode: DefenseMode): Promise<void> {
  const slot = session.slot(mode);
  const spare = slot.status === 'damaged' ? slot.spare : null;
  return session.saveGame(mode, spare?.state ?? NOTHING_SAVED, { replaces: true });
}

export function newScore(run: Run, session: Session): Score {
  return scoreFor(run, { id: newId(), name: session.player.peek().name, at: now() });
}
