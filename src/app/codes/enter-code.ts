import { readCode, type CodeProblem } from '../../rules/codes/codes';
import { startGoal } from '../goals/goals';
import type { Session } from '../players/session';
import { planTravel, type Travel } from '../travel/travel';

export type Entry =
  | CodeProblem
  | { kind: 'assignment' | 'save-unreadable' }
  | { kind: 'travel'; plan: Travel };

/** Starts an assignment's goal. A travel code only gives its plan, for the child to agree to. */
export function enterCode(session: Session, text: string): Entry {
  const reading = readCode(text);
  if (reading.kind === 'assignment') startGoal(session, reading.code, reading.assignment);
  if (reading.kind !== 'travel') return reading;
  const plan = planTravel(session, reading.carried);
  return plan ? { kind: 'travel', plan } : { kind: 'save-unreadable' };
}
