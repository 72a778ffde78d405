import { computed, type ReadonlySignal } from '@preact/signals';
import { addUpCards } from '../../rules/players/card';
import { rewardsOf, type Kept, type Rewards } from '../../rules/rewards/rewards';
import type { Session } from '../players/session';

export const keptBy = (session: Session): Kept => addUpCards(session.saver.cards.value);

const known = new WeakMap<Session, ReadonlySignal<Rewards>>();

/** A view that reads this follows every change. To make one, hand it to `session.edit`. */
export function rewardsIn(session: Session): Rewards {
  const rewards = known.get(session) ?? computed(() => rewardsOf(keptBy(session)));
  known.set(session, rewards);
  return rewards.value;
}
