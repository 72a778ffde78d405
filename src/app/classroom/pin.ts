import { signal } from '@preact/signals';
import { PIN_WAIT_HOURS } from '../../rules/classroom/pin';
import { stampAfter } from '../../rules/latest';
import { NO_PIN, readPin, writePin, type Pin } from '../../storage/classroom/pin';
import { deviceNotes } from '../../storage/device';
import { pinClearsAt } from './pin-wait';

/** True from when the PIN is typed until the teacher leaves. */
const unlocked = signal(false);

function setWait(until: number): void {
  deviceNotes.set('pin-clears-at', String(until));
  pinClearsAt.value = until;
}

export function currentPin(): Pin {
  const clearsAt = Number(deviceNotes.get('pin-clears-at'));
  // A PIN that was waited out leaves no date behind, so that any class file sets it again.
  if (clearsAt > 0 && Date.now() >= clearsAt && writePin(NO_PIN)) setWait(0);
  return readPin();
}

export const isLocked = () => !unlocked.value && currentPin().digits !== null;

export function lock(): void {
  unlocked.value = false;
}

/** The right PIN also cancels the wait for a forgotten one. */
export function unlock(digits: string): boolean {
  if (digits !== currentPin().digits) return false;
  setWait(0);
  unlocked.value = true;
  return true;
}

export function forgetPin(): void {
  setWait(Date.now() + PIN_WAIT_HOURS * 60 * 60 * 1000);
}

/** Whoever sets a PIN stays in until they leave. False where it cannot be stored. */
export function storePin(pin: Pin): boolean {
  unlocked.value = true;
  return writePin(pin);
}

/** `null` removes it. */
export function changePin(digits: string | null): boolean {
  return !isLocked() && storePin({ digits, changedAt: stampAfter(currentPin().changedAt, Date.now()) });
}
