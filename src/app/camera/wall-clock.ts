import { deviceStore } from '../../storage/device';

const MINUTE_MS = 60_000;
/** A hand-out's time is a little old when it is read, so a clock that is nearly right is left alone. */
const CLOSE_ENOUGH_MS = 120 * MINUTE_MS;

/** What a clock on the wall shows. Two devices in one room agree on it, even where one has the wrong time zone. */
export const wallClockAt = (at: number) => at - new Date(at).getTimezoneOffset() * MINUTE_MS;

/** From now on `now()` follows the teacher's clock. Says whether this device's own is wrong. */
export function correctClock(wallClock: number): boolean {
  const by = Math.round(wallClock - wallClockAt(Date.now()));
  const isWrong = Math.abs(by) > CLOSE_ENOUGH_MS;
  deviceStore.set('clock', isWrong ? `${Date.now()} ${by}` : '');
  return isWrong;
}
