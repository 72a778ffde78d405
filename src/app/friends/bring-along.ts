import { effect } from '@preact/signals';
import { followerOf } from '../../content/friends/pals';
import type { Session } from '../players/session';
import { rewardsIn } from '../rewards/rewards';
import { follower } from './follower';

/** Keeps `follower` up to date until it is stopped. */
export function start(session: Session): () => void {
  const stop = effect(() => void (follower.value = followerOf(rewardsIn(session))));
  return () => {
    stop();
    follower.value = undefined;
  };
}
