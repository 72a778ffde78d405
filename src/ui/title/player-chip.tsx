import { leavePlayer } from '../../app/players';
import type { Session } from '../../app/session';
import { catSprite } from '../../content/cats';
import { Button } from '../kit/button';

/** Shows whose game it is. A tap on it is the first of the two that switch players. */
export function PlayerChip({ session }: { session: Session }) {
  const { name, cat } = session.player.value;
  return (
    <Button
      icon={catSprite(cat)}
      class="player-chip"
      testId="switch-player"
      onPress={() => void leavePlayer()}
    >
      <bdi>{name}</bdi>
      <span class="unseen">: switch player</span>
    </Button>
  );
}
