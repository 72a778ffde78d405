import { addWork, inTurn, placeIn, setLock } from '../rules/plans/changes';
import { NO_PLANS, type Lock, type Work } from '../rules/plans/plan';
import type { Player } from '../rules/players/player';
import { stampAll } from '../rules/stamps';
import type { Piece } from '../storage/backup/pieces';
import { asSettings } from '../storage/plans/entries';

/** For `fileText`: one plan for all these children, with locks by game. */
export function somePlan(players: readonly Player[], work: Work[], locks: Record<string, Lock> = {}): Piece {
  const plans = inTurn(
    placeIn('class', players),
    addWork(NO_PLANS, 'class', Object.fromEntries(work.map((piece, index) => [`work-${index}`, piece]))),
    ...Object.entries(locks).map(([game, lock]) => setLock('class', game, lock)),
  );
  return { kind: 'settings', settings: stampAll(asSettings(plans), 'teacher', 1) };
}
