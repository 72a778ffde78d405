import { corrected } from '../../rules/camera/clock';
import { deviceStore } from '../../storage/device';

/** The time inside the game: this device's clock, as the teacher's last hand-out corrected it. */
export function now(): number {
  const [at = 0, by = 0] = deviceStore.get('clock')?.split(' ').map(Number) ?? [];
  return corrected(Date.now(), [at, by || 0]);
}
