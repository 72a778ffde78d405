import { msg } from '@lingui/core/macro';
import type { Enemy } from '../../rules/regions/region';
import type { Rewards } from '../../rules/rewards/rewards';
import type { Message } from '../../rules/words/text';
import { REGIONS } from '../islands';

export interface Resident {
  id: string;
  name: Message;
  sprite: string;
  size: number;
}

const ENEMIES = new Map(
  REGIONS.flatMap(({ wanderers, boss }) => [...wanderers, boss]).map((enemy) => [enemy.id, enemy]),
);

/** A boss is drawn on a box twice the size. */
const friendLook = ({ sprite, rank }: Enemy, stage: number) => ({
  sprite,
  size: (0.55 + 0.15 * stage) * (rank === 'boss' ? 0.65 : 1),
});

export const residentsOf = ({ friends }: Rewards): Resident[] =>
  [...ENEMIES.values()].flatMap((enemy) => {
    const stage = friends[enemy.id];
    return stage ? [{ id: enemy.id, name: enemy.name, ...friendLook(enemy, stage) }] : [];
  });

/** What the child's own cat says, one at each visit. */
export const CAT_LINES: readonly Message[] = [
  msg`Welcome home! This village is all yours.`,
  msg`Right answers earn shells in every game. Trips earn the most!`,
  msg`The crab sells lovely things. You can look at them all.`,
  msg`Walk up to your things. Some of them have a surprise!`,
  msg`Your garden grows with the chapters of the story.`,
  msg`I counted my naps today. Then I fell asleep and lost count.`,
];
