import { effect } from '@preact/signals';
import { whenIdle } from '../../platform/idle';
import { pageVisible } from '../../platform/page';
import { write } from '../../storage/database';
import { beginDay } from '../../storage/new-day';
import { now } from './clock';
import { localDay } from './local-day';

const WAITS_MS = 5000;

/** Where storage fails, the day is not counted, and things are kept that much longer. */
export function countToday(): Promise<void> {
  return write((transaction) => beginDay(transaction, localDay(now()))).catch(() => {});
}

/** An installed app can stay loaded for weeks, so each return to it may be a new day. */
export function countDaysOfUse(): void {
  effect(() => {
    if (pageVisible.value) whenIdle(() => void countToday(), WAITS_MS);
  });
}
