import { session } from '../current';
import { screen } from '../navigation';
import { leavePlayer, returnToPlayer, waitingChild } from '../players';
import { lock } from './pin';
import { eraseExpiredPlayers } from './roster';

/** Nobody plays while the corner is open, so its pages may read and write storage freely. */
export async function enterCorner(): Promise<void> {
  if (screen.peek() === 'teacher') return;
  waitingChild.value = session.peek()?.player.peek().id;
  lock();
  await leavePlayer('teacher');
  screen.value = 'teacher';
  await eraseExpiredPlayers();
}

export async function leaveCorner(): Promise<void> {
  await returnToPlayer(waitingChild.peek());
  lock();
}
