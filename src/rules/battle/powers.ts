// What the friend who follows Mimi can do in a battle. No power touches a question or its clock.
import { MAX_HP } from './battle';
import type { MaybeRefusal, Move } from './move';

export type Power = 'heal' | 'shield' | 'pounce';

export interface Helper {
  power: Power;
  stage: number;
}

/** Right answers. A miss takes none away. */
export const FULL_CHARGE = 4;

/** Health given back, hits blocked, or damage added. */
export const strengthOf = ({ power, stage }: Helper) => (power === 'shield' ? stage : 2 * stage);

/** With no helper there is none, and what the save holds waits for one. */
export const helpIn = ({ fighter, bout }: Move) =>
  bout.helper && (fighter.help ??= { charge: 0, shield: 0, pounce: 0 });

/** A power that would do nothing is refused, and keeps its charge. */
export function applyPower(move: Move): MaybeRefusal {
  const [{ fighter, bout }, help] = [move, helpIn(move)];
  if (fighter.battle?.phase.name !== 'asking') return 'not-asking';
  if (!bout.helper || !help || help.charge < FULL_CHARGE) return 'not-charged';
  const [{ power }, strength] = [bout.helper, strengthOf(bout.helper)];
  if (power === 'heal') {
    if (fighter.hp === MAX_HP) return 'full-health';
    fighter.hp = Math.min(MAX_HP, fighter.hp + strength);
  } else {
    if (help[power] > 0) return 'already-working';
    help[power] = strength;
  }
  help.charge = 0;
  move.emit({ type: 'power-used' });
}
