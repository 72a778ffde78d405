import type { Helper, Power } from '../../rules/battle/powers';
import type { Enemy } from '../../rules/regions/region';
import { FRIEND_STAGES, type Rewards } from '../../rules/rewards/rewards';
import type { Message } from '../../rules/words/text';
import { REGIONS } from '../islands';

/** An enemy who has become a friend, at one of its stages. */
export interface Pal extends Helper {
  id: string;
  name: Message;
  sprite: string;
  /** A heart, a rosette or a crown, to lay over the sprite. */
  trim: string;
  /** As a share of Mimi's. */
  size: number;
}

/** Enemies take these in turn, so that every region has all three. */
const POWERS_IN_TURN: readonly Power[] = ['heal', 'shield', 'pounce'];

function stagesOf({ id, name, sprite }: Enemy, place: number): Pal[] {
  const power = POWERS_IN_TURN[place % POWERS_IN_TURN.length] ?? 'heal';
  return Array.from({ length: FRIEND_STAGES }, (_, at) => {
    const stage = at + 1;
    return { id, name, sprite, power, stage, trim: `friends/stage-${stage}`, size: 0.42 + 0.18 * stage };
  });
}

/** Every enemy and boss by its id, with its stages from the first. Each is one object for good, so a signal sees no change. */
export const PALS: ReadonlyMap<string, readonly Pal[]> = new Map(
  REGIONS.flatMap(({ wanderers, boss }) => [...new Set(wanderers), boss]).map((enemy, place) => [
    enemy.id,
    stagesOf(enemy, place),
  ]),
);

export const palOf = ({ friends }: Rewards, enemy: string): Pal | undefined =>
  PALS.get(enemy)?.[Math.min(friends[enemy] ?? 0, FRIEND_STAGES) - 1];

export const followerOf = (rewards: Rewards) => palOf(rewards, rewards.follower ?? '');

/** The friends who stay in the village, which is all but the follower. */
export const residentsOf = (rewards: Rewards): Pal[] =>
  [...PALS.keys()].flatMap((id) => (id !== rewards.follower && palOf(rewards, id)) || []);
