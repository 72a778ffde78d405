import { useEffect } from 'preact/hooks';
import { recoverFromFailedLoad } from '../../app/loading/reloads';
import { dressed, loadClothes } from '../../app/wardrobe/dress-up';
import type { Pose } from '../../content/wardrobe/dress';
import type { Rewards } from '../../rules/rewards/rewards';

interface Props {
  wearing: Rewards['wearing'];
  pose?: Pose;
  class?: string;
}

/** Mimi in any clothes. Her sprites already wear those of the child who is playing. */
export function DressedMimi({ wearing, pose = 'shared/mimi', class: className }: Props) {
  useEffect(() => void loadClothes().catch(recoverFromFailedLoad), []);
  return <img class={className} src={dressed(pose, wearing).url} alt="" draggable={false} />;
}
