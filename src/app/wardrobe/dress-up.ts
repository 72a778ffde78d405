import { computed, effect, untracked } from '@preact/signals';
import { dress, POSES, type Pose } from '../../content/wardrobe/dress';
import { asDrawn, loadSheet, standIns, toPicture, type Picture } from '../../platform/sprites';
import type { Rewards } from '../../rules/rewards/rewards';
import type { Session } from '../players/session';
import { rewardsIn } from '../rewards/rewards';

export const loadClothes = () => Promise.all(['shared', 'wardrobe'].map(loadSheet));

export const dressed = (pose: Pose, wearing: Rewards['wearing']): Picture =>
  toPicture(dress(pose, wearing, (sprite) => asDrawn(sprite)?.svg));

/** Until it is stopped, every picture of Mimi on any screen wears this child's clothes. */
export async function start(session: Session): Promise<() => void> {
  await loadClothes();
  const outfit = computed(() => JSON.stringify(rewardsIn(session).wearing));
  return effect(() => {
    const wearing: Rewards['wearing'] = JSON.parse(outfit.value);
    const poses = Object.keys(POSES) as Pose[];
    standIns.value = untracked(() => new Map(poses.map((pose) => [pose, dressed(pose, wearing)])));
    return () => (standIns.value = new Map());
  });
}
