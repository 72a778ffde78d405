import { CATALOG } from '../../content/adventure/catalog';
import { readCode, type CodeReading } from '../../rules/classroom/codes/codes';
import { startGoal } from '../../rules/classroom/goals';
import { unpackLuggage } from '../../rules/classroom/luggage';
import { newSeed } from '../../storage/ids';
import type { Session } from '../session';

export type Entry = CodeReading | { kind: 'save-unreadable' };

/** Does what a code says, or changes nothing and says why. */
export function enterCode(session: Session, text: string): Entry {
  const reading = readCode(text);
  const now = Date.now();
  if (reading.kind === 'assignment')
    session.changePlayer({
      goals: startGoal(session.player.peek().goals, reading.code, reading.assignment, now),
    });
  if (reading.kind !== 'travel') return reading;

  const slot = session.slot('adventure');
  if (slot.status !== 'ok' && slot.status !== 'empty') return { kind: 'save-unreadable' };
  const saved = slot.status === 'ok' ? slot.save.state : null;
  session.carryLevel({ at: now, ability: reading.luggage.ability });
  // The game before is kept, in case the code was a friend's.
  void session.saveGame('adventure', unpackLuggage(reading.luggage, saved, newSeed(), CATALOG), {
    replaces: true,
  });
  return reading;
}
