import { addUpCards } from '../players/card';
import type { Player } from '../players/player';

/** The number of the tablet where a child's village is. */
export const homeOf = ({ cards }: Player) => addUpCards(cards).details.home?.value ?? null;

/** The child's home tablet, where it is known to be another than this one, whose number is `here`. */
export function homeElsewhere(player: Player, here: number | null): number | null {
  const home = homeOf(player);
  return here === null || home === here ? null : home;
}
