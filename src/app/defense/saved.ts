import type { Defense, Run } from '../../rules/defense/run';
import { NOTHING_SAVED, scoreFor } from '../../rules/defense/saving';
import type { Score } from '../../rules/scores';
import { newId } from '../../storage/ids';
import type { Session } from '../session';

export function savedDefense(session: Session): Defense {
  const slot = session.slot('defense');
  return slot.status === 'ok' ? slot.save.state : NOTHING_SAVED;
}

/** Puts the last good copy, or a fresh start, in place of a damaged save, which is kept. */
export function mendDefense(session: Session): Promise<void> {
  const slot = session.slot('defense');
  const spare = slot.status === 'damaged' ? slot.spare : null;
  return session.saveGame('defense', spare?.state ?? NOTHING_SAVED, { replaces: true });
}

export function newScore(run: Run, session: Session): Score {
  return scoreFor(run, { id: newId(), name: session.player.peek().name, at: Date.now() });
}
