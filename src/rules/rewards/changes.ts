// What a child can do with rewards. A change that is not allowed changes nothing.
import {
  arrange,
  counts,
  earnedOf,
  forgiven,
  FRIEND_STAGES,
  members,
  rewardsOf,
  type Change,
  type Rewards,
} from './rewards';

/** A thing or a thing to wear. No two of either share an id, and an id never changes. */
export interface ForSale {
  id: string;
  price: number;
}

export const canBuy = ({ bought, shells }: Rewards, { id, price }: ForSale) =>
  !bought.has(id) && shells >= price;

/** The price is kept with the purchase, so a later price changes no balance. */
export const buy =
  (ware: ForSale): Change =>
  (seen) =>
    canBuy(rewardsOf(seen), ware) ? { earned: counts('bought', { [ware.id]: ware.price }) } : {};

/** `null` takes off what is on that part. */
export const wear =
  (part: string, id: string | null): Change =>
  (seen) =>
    id === null || rewardsOf(seen).bought.has(id) ? arrange('wear', { [part]: id })(seen) : {};

export { beat } from './beat';

export const canGiveRibbon = ({ ribbons, beaten, friends }: Rewards, enemy: string) =>
  ribbons > 0 && beaten.has(enemy) && (friends[enemy] ?? 0) < FRIEND_STAGES;

/** Befriends an enemy, or grows a friend by one stage. */
export const giveRibbon =
  (enemy: string): Change =>
  (seen) => {
    const rewards = rewardsOf(seen);
    if (!canGiveRibbon(rewards, enemy)) return {};
    return { earned: counts('friend', { [enemy]: (rewards.friends[enemy] ?? 0) + 1 }) };
  };

export const follow =
  (friend: string | null): Change =>
  (seen) =>
    friend === null || rewardsOf(seen).friends[friend] ? arrange('follow', { mimi: friend })(seen) : {};

export const keep =
  (keepsake: string): Change =>
  () => ({ earned: members('keepsake', [keepsake]) });

/** Adds to one writer's counter. Nobody else may add to that one. */
export const findShells =
  (writer: string, shells: number): Change =>
  (seen) => ({
    earned: {
      ...forgiven(seen),
      ...counts('found', { [writer]: (earnedOf(seen, 'found')[writer] ?? 0) + shells }),
    },
  });

/** The price of the shop's cheapest things. */
export const WELCOME_SHELLS = 10;

export const needsWelcome = ({ shellsEarned }: Rewards) => shellsEarned < WELCOME_SHELLS;

/** So that every child can buy something on their first day, however it went. Two tablets give it only once. */
export const welcome: Change = (seen) =>
  needsWelcome(rewardsOf(seen)) ? { earned: counts('found', { welcome: WELCOME_SHELLS }) } : {};

/** Several changes as one. Each sees the card as it was before them all. */
export const together =
  (...changes: Change[]): Change =>
  (seen) =>
    changes
      .map((change) => change(seen))
      .reduce(
        (all, part) => ({
          earned: { ...all.earned, ...part.earned },
          arranged: { ...all.arranged, ...part.arranged },
        }),
        {},
      );
