import * as v from 'valibot';
import { deviceNotes } from '../device';
import { count, defineFormat } from '../format';

export interface Pin {
  /** `null` once a teacher has removed it, so that a class file removes it elsewhere too. */
  digits: string | null;
  changedAt: number;
}

export const NO_PIN: Pin = { digits: null, changedAt: 0 };

export const pinFormat = defineFormat<Pin>(
  v.object({ digits: v.nullable(v.pipe(v.string(), v.regex(/^\d{4}$/))), changedAt: count }),
);

export function readPin(): Pin {
  try {
    const reading = pinFormat.read(JSON.parse(deviceNotes.get('pin') ?? ''));
    return reading.status === 'ok' ? reading.value : NO_PIN;
  } catch {
    return NO_PIN;
  }
}

/** False where the browser refuses to store it. */
export function writePin(pin: Pin): boolean {
  return deviceNotes.set('pin', JSON.stringify(pinFormat.write(pin)));
}
