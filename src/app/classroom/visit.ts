import { screen } from '../navigation';
import { session } from '../current';
import { leavePlayer, returnToPlayer } from '../players';

let waitingChild: string | undefined;

/** Nobody plays while the corner is open, so its pages may read and write storage freely. */
export async function enterCorner(): Promise<void> {
  if (screen.peek() === 'teacher') return;
  waitingChild = session.peek()?.player.peek().id;
  await leavePlayer('teacher');
  screen.value = 'teacher';
}

export function leaveCorner(): Promise<void> {
  return returnToPlayer(waitingChild);
}
